#pragma once

#include "widgets/seat_views.hpp"

namespace slidestop::view {

/// Confetti and a banner over the board, in the moments after a win.
void draw_celebration(const Company& company, Rect board);

}  // namespace slidestop::view
