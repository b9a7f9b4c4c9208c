#pragma once

#include "base/geometry.hpp"
#include "rules/cantstop/column.hpp"

namespace slidestop::cantstop::ui {

/// The largest sprite size. Size 1 is a single cell.
inline constexpr int largest_figure = 4;

/// The positions of the columns, in terminal cells.
struct Layout {
  Rect area;
  int last = last_column;  ///< A diagram shows only the first few columns.
  int pitch = 4;           ///< From one column to the next.
  int track_width = 3;
  int square_rows = 1;
  int lanes = 1;        ///< One for each player, side by side in every track.
  int figure_size = 1;  ///< The sprite size that fits a square, which is its height in rows.
  int ground_rows = 1;

  int shift = 0;  ///< Moves the columns sideways, to shake them.

  int lane_width() const { return track_width / lanes; }
  /// The screen column at which a player's lane begins.
  int lane_x(int column, int player) const;
  int ground_y() const { return area.bottom() - ground_rows; }
  Rect track(int column) const;

  /// Squares count from 1. Animations pass fractional heights.
  Rect square(int column, double height) const;

  /// The ground under a column, where its number is.
  Rect foot(int column) const;

  /// The flagpole above a column.
  Rect pole(int column) const;
};

/// The largest layout that fits `area`.
Layout layout_in(Rect area, int players, int last = last_column);
/// How many of the available rows a mountain takes, if the choices go under it.
int mountain_rows(Size available);

}  // namespace slidestop::cantstop::ui
