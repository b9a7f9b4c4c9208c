#pragma once

#include "widgets/seat_views.hpp"

namespace slidestop::view {

/// Draws confetti and a banner over the board just after a win.
void draw_celebration(const SeatViews& seat_views, Rect board);

}  // namespace slidestop::view
