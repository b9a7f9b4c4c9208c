#pragma once

#include <functional>

#include "view/brush.hpp"

namespace slidestop::view {

/// At night, scatters stars over the cells for which `is_sky` is true. It gets each cell's place
/// within the area.
void draw_stars(const Brush& brush, Rect area, const std::function<bool(Point)>& is_sky);

}  // namespace slidestop::view
