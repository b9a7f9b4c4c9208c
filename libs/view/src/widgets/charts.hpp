#pragma once

#include "engine/advice.hpp"
#include "widgets/seat_views.hpp"

namespace slidestop::view {

/// Charts who was ahead through the game, and under that what each decision lost. Needs 6 rows.
void draw_review_chart(const SeatViews& seat_views, const Review& review, Rect rect);

/// Draws a scale and a bar for each value, or only for the latest values if there are too many.
void draw_bar_chart(const Brush& brush, const app::Block& chart, Rect rect);

}  // namespace slidestop::view
