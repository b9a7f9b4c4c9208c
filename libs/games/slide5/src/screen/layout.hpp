#pragma once

#include "board_model.hpp"
#include "coordinates.hpp"
#include "view/brush.hpp"

namespace slidestop::slide5::ui {

/// From this unit up, the slots' numbers, arrows and stars are drawn in pixels and not as glyphs.
inline constexpr int unit_for_digits = 6;

/// From this unit up, so is whatever stands on a chip.
inline constexpr int unit_for_large_chips = 8;

/// Where the board lies in its rectangle.
struct Layout {
  Rect rect;
  int unit = 4;  ///< From a cell's centre to its corner, which is also one step along a lane.
  BoardPoint middle;

  BoardPoint centre_of(int cell) const;
  BoardPoint along(int slot, double depth) const;
  BoardPoint at(const LaneChip& chip) const { return along(chip.slot, chip.depth); }

  /// Where a chip that has dropped out is on its way to `destination`: it rolls down the outside of
  /// the frame, and round the bottom corner if it must.
  BoardPoint rolling_point(const LaneChip& chip, BoardPoint destination, double rolled) const;

  // The canvas's cell that holds a point.
  int column_of(BoardPoint point) const { return rect.x + point.x; }
  int row_of(BoardPoint point) const { return rect.y + point.y / 2; }
};

/// The size of a chip in pixels, which leaves a gap between neighbours.
int chip_diameter(int unit);

/// The largest board that fits, with the chips that wait in its slots.
Layout layout_in(Rect rect, bool has_pixels);

/// The cells that a board with that unit needs.
Size size_for(int unit, bool has_pixels);

/// The columns that a board of that height can put to use, its trays included.
int useful_width(Size available);

void make_slots_clickable(view::InteractiveCanvas& canvas, const Layout& layout);
void make_cells_clickable(view::InteractiveCanvas& canvas, const Layout& layout);

}  // namespace slidestop::slide5::ui
