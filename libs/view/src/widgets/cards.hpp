#pragma once

#include "widgets/seat_views.hpp"

namespace slidestop::view {

/// The height of the most detailed arrangement of seat cards that fits. 0 if not even the names
/// fit.
int cards_height(const SeatViews& seat_views, Size available);

/// The rectangle's height must come from `cards_height`. Returns whether a rival's speech was
/// shown.
bool draw_cards(const SeatViews& seat_views, Rect rect);

}  // namespace slidestop::view
