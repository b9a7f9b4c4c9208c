#pragma once

#include "layout.hpp"
#include "view/picture.hpp"

namespace slidestop::slide5::ui {

/// Paints the board without its chips: the wooden frame, the slots, and the cells with their
/// highlights.
void paint_empty_board(view::Picture& picture, const view::Palette& palette, const Layout& layout,
                       const BoardModel& model);

}  // namespace slidestop::slide5::ui
