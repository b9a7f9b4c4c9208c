#pragma once

#include "widgets/seat_views.hpp"

namespace slidestop::view {

/// The rows that the handsomest arrangement of the seats takes within that room. It is 0 if not
/// even their names fit.
int cards_height(const SeatViews& seat_views, Size available);

/// The rectangle has a height that `cards_height` gave. Returns whether a rival's words were shown.
bool draw_cards(const SeatViews& seat_views, Rect rect);

}  // namespace slidestop::view
