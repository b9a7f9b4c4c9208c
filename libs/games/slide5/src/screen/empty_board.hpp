#pragma once

#include "layout.hpp"
#include "view/picture.hpp"

namespace slidestop::slide5::ui {

/// The empty board in pixels: its wooden frame, its slots, and its cells with whatever lights them.
void paint_empty_board(view::Picture& picture, const view::Palette& palette, const Layout& layout,
                       const BoardModel& model);

}  // namespace slidestop::slide5::ui
