#pragma once

#include <string>
#include <vector>

#include "draw_context.hpp"

namespace slidestop::view {

/// What the widgets around a board need: the scene, the side panel, and each seat's mark and inks.
struct SeatViews {
  SeatViews(const DrawContext& context, Size board);

  int count() const { return static_cast<int>(marks.size()); }
  const Seat& seat(int player) const { return scene.record->seats[player]; }
  const SeatInks& inks(int player) const { return brush.palette.of(seat(player).color); }

  /// Returns the column after the mark.
  int write_mark(int x, int y, int player) const;

  /// Empty until the winning move's animation has finished.
  std::optional<int> winner() const;

  const Brush& brush;
  const Painter& painter;
  controller::Scene scene;
  controller::SidePanel panel;
  std::vector<std::string> marks;  ///< All of one width, with a space each side.
};

}  // namespace slidestop::view
