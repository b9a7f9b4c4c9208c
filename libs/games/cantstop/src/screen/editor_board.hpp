#pragma once

#include "layout.hpp"
#include "position_editor.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// Draws the mountain, with the piece selector in one top corner and the settings in the other.
void draw_editor_board(const view::Brush& brush, const CantStopPositionEditor& editor, Rect rect);

}  // namespace slidestop::cantstop::ui
