#pragma once

#include "widgets/seat_views.hpp"

namespace slidestop::view {

/// Draws the players in the upper corners of a full-width board: a name plate for each, their
/// faces, and what one of them says. From left to right they are in the order of play.
void draw_corner_seats(const SeatViews& seat_views, Rect board);

}  // namespace slidestop::view
