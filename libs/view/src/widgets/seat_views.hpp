#pragma once

#include <string>
#include <vector>

#include "draw_context.hpp"

namespace slidestop::view {

/// The players at a board, and what is going on there.
struct SeatViews {
  SeatViews(const DrawContext& context, Size board);

  int count() const { return static_cast<int>(marks.size()); }
  const Seat& seat(int player) const { return scene.record->seats[player]; }
  const SeatInks& inks(int player) const { return brush.palette.of(seat(player).color); }

  /// Returns the column after it.
  int write_mark(int x, int y, int player) const;

  /// Only once the board has shown the win.
  std::optional<int> winner() const;

  const Brush& brush;
  const Painter& painter;
  controller::Scene scene;
  controller::SidePanel panel;
  std::vector<std::string> marks;  ///< All of one width, with a space each side.
};

}  // namespace slidestop::view
