#pragma once

#include "coordinates.hpp"
#include "view/picture.hpp"

// A fine picture has pixels that are half as wide as usual, four to a cell. They keep a small chip
// round, and clear of its neighbours.

namespace slidestop::slide5::ui {

/// A see-through fine picture as large as so many cells.
view::Picture quadrant_layer(Size cells);

/// An ordinary picture as a fine one of the same shape.
view::Picture to_quadrants(const view::Picture& picture);

void stamp_quadrants(view::Picture& layer, const view::Picture& sprite, BoardPoint centre);

/// Lays it over ordinary pixels that are already on the canvas. A cell has only two colours, so
/// where there are more, the rarer ones give way.
void paint_quadrants(view::Canvas& canvas, const view::Picture& layer, Rect rect);

}  // namespace slidestop::slide5::ui
