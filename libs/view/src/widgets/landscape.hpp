#pragma once

#include "view/brush.hpp"

namespace slidestop::view {

/// A sky over far hills, and so many rows of grass. It does nothing where there are no pictures.
/// No star shines behind the heading, where it would look like part of a letter.
void draw_landscape(const Brush& brush, Rect rect, int rows_of_grass = 0, Rect heading = {});

/// A number that looks random, and is always the same for the same seed.
unsigned pseudo_random(int seed);

}  // namespace slidestop::view
