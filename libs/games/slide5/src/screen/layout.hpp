#pragma once

#include "board_model.hpp"
#include "coordinates.hpp"
#include "view/brush.hpp"

namespace slidestop::slide5::ui {

/// From this unit up, the slots' numbers and stars are drawn in pixels and not as glyphs.
inline constexpr int unit_for_digits = 6;

/// From this unit up, the marks and numbers on a chip are drawn in pixels too.
inline constexpr int unit_for_large_chips = 8;

/// The board's size and position in its rectangle.
struct Layout {
  Rect rect;
  int unit = 4;  ///< Pixels from a cell's centre to its corner, and so one step along a lane.
  BoardPoint middle;

  BoardPoint centre_of(int cell) const;
  BoardPoint along(int slot, double depth) const;
  BoardPoint at(const LaneChip& chip) const { return along(chip.slot, chip.depth); }

  /// The position of a dropped chip as `rolled` goes from 0 to 1. The chip rolls down the outside
  /// of the frame to `destination`, and round the bottom corner if it must.
  BoardPoint rolling_point(const LaneChip& chip, BoardPoint destination, double rolled) const;

  // The canvas column and row that contain a point.
  int column_of(BoardPoint point) const { return rect.x + point.x; }
  int row_of(BoardPoint point) const { return rect.y + point.y / 2; }
};

/// In pixels. It leaves a gap between neighbouring chips.
int chip_diameter(int unit);

/// The largest board that fits, including a chip waiting in any slot.
Layout layout_in(Rect rect, bool has_pixels);

/// The size in terminal cells of a board with that unit.
Size size_for(int unit, bool has_pixels);

/// How many of the available columns the board and its trays can use.
int useful_width(Size available);

void make_slots_clickable(view::InteractiveCanvas& canvas, const Layout& layout);
void make_cells_clickable(view::InteractiveCanvas& canvas, const Layout& layout);

}  // namespace slidestop::slide5::ui
