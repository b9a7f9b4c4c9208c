#pragma once

#include "layout.hpp"

// The two ways to draw the same board.

namespace slidestop::slide5::ui {

void draw_as_pixels(const view::Brush& brush, const Layout& layout, const BoardModel& model);
void draw_as_text(const view::Brush& brush, const Layout& layout, const BoardModel& model);

}  // namespace slidestop::slide5::ui
