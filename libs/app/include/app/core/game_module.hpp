#pragma once

#include <vector>

#include "app/core/menu.hpp"
#include "app/text/narrator.hpp"
#include "session/tutor.hpp"

namespace slidestop::menus {

/// Menus that only one game has.
class Extras {
 public:
  virtual ~Extras() = default;

  /// For the end of Settings.
  virtual std::vector<Row> rows() const = 0;

  /// Calls `start` with the record, perhaps changed, once its computers are able to play it.
  virtual void prepare(App& app, const Record& record,
                       const std::function<void(App&, Record)>& start) const = 0;
};

/// One game, as the menus know it.
struct Kit {
  const play::Tutor& tutor;
  const wording::Narrator& narrator;
  const Extras* extras = nullptr;
};

}  // namespace slidestop::menus
