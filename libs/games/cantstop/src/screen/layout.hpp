#pragma once

#include "base/geometry.hpp"
#include "rules/cantstop/column.hpp"

namespace slidestop::cantstop::ui {

/// The largest of the sprites' sizes. Size 1 is a single cell.
inline constexpr int largest_figure = 4;

/// Where the columns stand, in cells.
struct Layout {
  Rect area;
  int last = last_column;  ///< A diagram shows only the first few columns.
  int pitch = 4;           ///< From one column to the next.
  int track_width = 3;
  int square_rows = 1;
  int figure_size = 1;  ///< Which size of sprite fits a square. It is that many rows high.
  int ground_rows = 1;

  int ground_y() const { return area.bottom() - ground_rows; }
  Rect track(int column) const;

  /// Squares count from 1. A height between two squares is on the way from one to the other.
  Rect square(int column, double height) const;

  /// The ground under a column, where its number is.
  Rect foot(int column) const;

  /// Where the flag goes up, over a column.
  Rect pole(int column) const;
};

/// The largest columns that fit.
Layout layout_in(Rect area, int last = last_column);

}  // namespace slidestop::cantstop::ui
