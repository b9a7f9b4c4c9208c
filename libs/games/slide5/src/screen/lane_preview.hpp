#pragma once

#include "board_model.hpp"
#include "view/brush.hpp"

// A lane drawn horizontally, before and after a move.

namespace slidestop::slide5::ui {

Phrase now_label();
Phrase after_label();

int lane_preview_height(const view::Brush& brush, Size available);

void draw_lane_preview(const view::Brush& brush, Rect rect, const State& state, Move move,
                       const std::array<SeatColor, 2>& colors);

}  // namespace slidestop::slide5::ui
