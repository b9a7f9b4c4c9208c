#pragma once

#include "board_model.hpp"
#include "layout.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// Draws one column without its pieces: the squares, the number and the flag.
class ColumnTrack {
 public:
  ColumnTrack(const view::Brush& brush, const Layout& layout, const BoardModel& model, int number);

  void draw() const;

  /// Call this after drawing every track, since a flag overlaps the next column.
  void draw_flag() const;

 private:
  const view::SeatInks& inks(int player) const;
  bool is_won(int square) const;
  bool has_gaps() const { return layout_.pitch > layout_.track_width; }

  view::Ink square_ink(int square) const;
  void draw_square(int square) const;
  view::Style number_style() const;
  void draw_number() const;
  void draw_pennant() const;

  const view::Brush& brush_;
  const Layout& layout_;
  const BoardModel& model_;
  int number_;
  const ColumnModel& column_;
};

}  // namespace slidestop::cantstop::ui
