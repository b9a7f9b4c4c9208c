#pragma once

#include "board_model.hpp"
#include "layout.hpp"
#include "scenery.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// The style for text on the grass.
view::Style ground_style(const view::Brush& brush);

/// Draws the landscape, with stars at night. Without pixel art, draws only the outline.
void draw_backdrop(const view::Brush& brush, Rect area, const Peak& peak);

/// Draws the board, with fireworks in the mover's colour if `celebration` is above 0.
void draw_mountain(const view::Brush& brush, const Layout& layout, const BoardModel& model,
                   double celebration = 0);

}  // namespace slidestop::cantstop::ui
