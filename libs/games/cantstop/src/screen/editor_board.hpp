#pragma once

#include "layout.hpp"
#include "position_editor.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// The mountain, with the pieces to hold in one corner of its sky and the settings in the other.
void draw_editor_board(const view::Brush& brush, const CantStopPositionEditor& editor, Rect rect);

}  // namespace slidestop::cantstop::ui
