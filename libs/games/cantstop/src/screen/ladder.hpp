#pragma once

#include "screen/layout.hpp"
#include "screen/sight.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// One column with all that is on it: its squares, its number, its flag and its pieces.
class Ladder {
 public:
  /// There is a mark for each seat.
  Ladder(const view::Brush& brush, const Layout& layout, const Sight& sight,
         std::span<const std::string> marks, int number);

  void draw_frame() const;

  /// Pieces and flags reach out over the next column, so they come after all the frames.
  void draw_pieces() const;

  /// The column of cells in which a player's rope hangs.
  int lane(int player) const;

 private:
  bool is_here(int player) const;
  const view::SeatInks& inks(int player) const;
  int figure_y(double height) const;

  void draw_square(int square) const;
  void draw_rails() const;
  void draw_number() const;
  void draw_flag() const;
  void draw_rope(double from, double to, int player, bool is_safe) const;
  void draw_turn() const;
  void draw_mark(int player) const;

  const view::Brush& brush_;
  const Layout& layout_;
  const Sight& sight_;
  std::span<const std::string> marks_;
  int number_;
  const ColumnSight& column_;
};

}  // namespace slidestop::cantstop::ui
