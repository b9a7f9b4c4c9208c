#pragma once

#include "layout.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// Four climbers on one rope, a flag on the summit, and dice in the grass.
void draw_mountain_emblem(const view::Brush& brush, Rect rect);

}  // namespace slidestop::cantstop::ui
