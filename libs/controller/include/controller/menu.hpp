#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "controller/input.hpp"
#include "controller/model.hpp"

namespace slidestop::controller {

class App;

struct Row {
  std::string label;
  std::string value{};
  std::string help{};  ///< Shown while the cursor is on the row.
  std::optional<SeatColor> color = std::nullopt;
  Key shortcut = 0;
  std::optional<int> name_of_seat = std::nullopt;  ///< Typing here names that seat of the draft.
  std::function<void(App&)> choose{};
  std::function<void(App&, int step)> adjust{};  ///< The left and right arrows.
};

struct Menu {
  std::string title;
  std::string text{};  ///< Above the rows.
  std::optional<double> progress = std::nullopt;
  std::vector<Row> rows{};

  /// The row under a cursor. Rows come and go, so a cursor may lie past the last.
  int row_at(int cursor) const { return std::min(cursor, static_cast<int>(rows.size()) - 1); }
};

Menu menu_of(const Model& model, MenuKind kind);

}  // namespace slidestop::controller
