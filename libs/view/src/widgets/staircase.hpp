#pragma once

#include <span>
#include <vector>

#include "app/core/menu.hpp"
#include "view/brush.hpp"

namespace slidestop::view {

/// Draws each row's portrait, name and stars on a step, rising to the right. Returns the steps'
/// rectangles, faces included.
std::vector<Rect> draw_staircase(const Brush& brush, std::span<const app::Row> rows, int selected,
                                 Rect area);

}  // namespace slidestop::view
