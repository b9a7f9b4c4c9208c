#pragma once

#include <string>
#include <vector>

#include "draw_context.hpp"

namespace slidestop::view {

/// What the widgets around a board need: the scene, the side panel, and each seat's mark and inks.
struct SeatViews {
  explicit SeatViews(const DrawContext& context);

  int count() const { return static_cast<int>(marks.size()); }
  const Seat& seat(int player) const { return scene.record->seats[player]; }
  const SeatInks& inks(int player) const { return brush.palette.of(seat(player).color); }

  /// Returns the column after the mark.
  int write_mark(int x, int y, int player) const;

  /// Empty until the winning move's animation has finished.
  std::optional<int> winner() const;

  /// Whether it is that player's turn, or they have won.
  bool is_highlighted(int player) const {
    return winner().value_or(panel.player.value_or(-1)) == player;
  }
  Phrase status(int player) const { return painter.card_status(scene, player); }
  /// Draws the player's portrait with its present look, on the bottom of the rectangle.
  void draw_portrait(int player, Rect rect) const;
  /// The panel's headline, followed in a game by what to do if both fit in that many columns.
  Phrase headline(int columns) const;

  const Brush& brush;
  const Painter& painter;
  controller::Scene scene;
  controller::SidePanel panel;
  std::vector<std::string> marks;  ///< With a space each side.
};

}  // namespace slidestop::view
