#pragma once

#include "widgets/seat_views.hpp"

namespace slidestop::view {

/// Confetti and a banner over the board, in the moments after a win.
void draw_celebration(const SeatViews& seat_views, Rect board);

}  // namespace slidestop::view
