#pragma once

#include <optional>
#include <string>
#include <vector>

#include "controller/scene.hpp"
#include "tutor/turn.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// The offers of a scene's position, with what both the list and the large buttons say of them.
struct OffersShown {
  explicit OffersShown(const controller::Scene& shown);

  /// False for stopping before the first roll, which only the key S offers.
  bool is_listed(int index) const;
  bool is_ticked(int index) const;
  /// With a tick if the coach or a lesson recommends it.
  std::string label(const view::Brush& brush, int index) const;
  /// What a pairing leads to, such as "reaches the top". Empty if it only climbs.
  Phrase result(int index) const;
  /// The chance that the offer's roll, or the roll after its climb, busts. 0 if odds are hidden.
  double risk(int index) const;
  /// The coach's value, if it is shown: "45%", or "45% win" with its unit.
  Phrase value(int index, bool with_unit) const;
  view::Style style(const view::Palette& palette, int index) const;

  const controller::Scene& scene;
  const State& state;
  std::vector<Offer> offers;
  std::optional<int> cursor;
};

view::Style risk_style(const view::Palette& palette, double risk);

}  // namespace slidestop::cantstop::ui
