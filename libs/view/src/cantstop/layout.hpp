#pragma once

#include "painter.hpp"

namespace slidestop::view {

//  +-----------------------+---------+
//  |        board          |  panel  |
//  +------------+----------+---------+
//  |    dice    |      choices       |
//  +------------+--------------------+
struct CantStopLayout {
  int square_width = 4;
  int square_height = 1;
  bool big_dice = false;
  Rect board{};
  Rect panel{};
  Rect dice{};
  Rect choices{};

  /// A square of a column. The one above the top square holds the column's number.
  Rect square(int column, int square) const;
};

/// The largest that fits.
CantStopLayout cantstop_layout(const Painter& painter);

}  // namespace slidestop::view
