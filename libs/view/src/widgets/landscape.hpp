#pragma once

#include "view/brush.hpp"

namespace slidestop::view {

/// A sky over far hills, and so many rows of grass. It does nothing where there are no pictures.
void draw_landscape(const Brush& brush, Rect rect, int rows_of_grass = 0);

/// A number that looks random, and is always the same for the same seed.
unsigned scatter(int seed);

}  // namespace slidestop::view
