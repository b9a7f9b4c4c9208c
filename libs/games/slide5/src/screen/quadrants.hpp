#pragma once

#include "coordinates.hpp"
#include "view/picture.hpp"

// A quadrant picture has half-width pixels, four to a cell, drawn with the quadrant block
// characters. They keep a small chip round and clear of its neighbours.

namespace slidestop::slide5::ui {

/// A transparent quadrant picture that covers `cells`.
view::Picture quadrant_layer(Size cells);

/// Converts a picture with square pixels to a quadrant picture of the same shape.
view::Picture to_quadrants(const view::Picture& picture);

void stamp_quadrants(view::Picture& layer, const view::Picture& sprite, BoardPoint centre);

/// Paints `layer` over the square pixels already on the canvas. A cell has only two colours, so any
/// rarer ones are dropped.
void paint_quadrants(view::Canvas& canvas, const view::Picture& layer, Rect rect);

}  // namespace slidestop::slide5::ui
