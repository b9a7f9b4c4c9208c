#pragma once

#include "board_model.hpp"
#include "layout.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// The pieces on one column: the players' climbers on their ropes, and the turn's tower.
class Climbers {
 public:
  Climbers(const view::Brush& brush, const Layout& layout, const BoardModel& model, int number);

  /// `marks` has one entry per seat.
  void draw(std::span<const std::string> marks) const;

 private:
  const view::SeatInks& inks(int player) const;
  bool is_here(int player) const;
  void place_ropes();
  int figure_x(int player, double height) const;
  int figure_y(double height) const;

  Rect rope(int player, double from, double to) const;
  void draw_safe_rope(int player) const;
  void draw_at_risk_rope() const;
  void draw_loss() const;
  void draw_target() const;

  const view::Brush& brush_;
  const Layout& layout_;
  const BoardModel& model_;
  int number_;
  const ColumnModel& column_;
  std::vector<int> climbers_;  ///< The players with a marker here, highest first.

  /// The screen column of each player's rope.
  std::array<int, max_players> rope_x_{};
};

}  // namespace slidestop::cantstop::ui
