#pragma once

#include "view/canvas.hpp"

namespace slidestop::view {

/// Colours the upper or lower half of a cell. Those halves are about square, so pictures are drawn
/// in them: x counts columns, and y half rows.
void paint_pixel(Canvas& canvas, int x, int y, Ink ink);

/// The same, with a full block in any cell that it fills, so that the shape survives in copied
/// text.
void paint_solid_pixel(Canvas& canvas, int x, int y, Ink ink);

}  // namespace slidestop::view
