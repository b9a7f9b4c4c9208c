#pragma once

#include <optional>

#include "layout.hpp"
#include "rules/cantstop/pairing.hpp"
#include "view/brush.hpp"
#include "view/picture.hpp"

namespace slidestop::cantstop::ui {

/// A die with a shadow under it. Face 0 is blank.
view::Picture die_picture(int face, int side, const view::Ramp& ramp, view::Ink pip);

/// Draws four dice in a row, with their sums under them.
class DiceTray {
 public:
  /// Picks the largest dice that fit `area`. The smallest are digits, and need two rows.
  DiceTray(const view::Brush& brush, Rect area);

  int rows() const { return die_rows_ + 1; }  /// The width of the dice in their pairs.
  int columns() const { return 4 * side_ + (side_ > 7 ? 6 : 3); }
  Rect place_of(int index, bool is_paired) const;

  /// Draws the dice in the order rolled. Face 0 means not rolled yet.
  void draw_unpaired(const Dice& dice) const;

  /// The faces depend only on `seed`, so they do not reveal the roll.
  void draw_tumbling(int seed, double progress) const;

  /// Draws the dice moving from the order rolled into their two pairs.
  void draw_regrouping(const Dice& dice, const Pairing& pairing, double progress) const;
  void draw_paired(const Pairing& pairing) const;

 private:
  /// A die with no `pair` is dimmed, which needs pixel art. `drop` lowers a pixel-art die by that
  /// many pixels.
  void draw_die(Rect rect, int face, std::optional<int> pair, int drop = 0) const;

  const view::Brush& brush_;
  Rect area_;
  bool is_picture_ = false;
  int side_ = 7;
  int die_rows_ = 3;
};

}  // namespace slidestop::cantstop::ui
