#pragma once

#include "view/brush.hpp"

namespace slidestop::view {

/// Draws a sky, far hills and grass, or nothing without pixel art. No stars go behind `heading`,
/// where they would look like parts of letters.
void draw_landscape(const Brush& brush, Rect rect, int rows_of_grass = 0, Rect heading = {});

/// A hash of the seed, for decoration that must be the same in every frame.
unsigned pseudo_random(int seed);

}  // namespace slidestop::view
