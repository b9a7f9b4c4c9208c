#pragma once

#include "engine/advice.hpp"
#include "widgets/seat_views.hpp"

namespace slidestop::view {

/// Who was ahead from start to end, and under that what each decision lost. It needs 6 rows.
void draw_review_chart(const SeatViews& seat_views, const Review& review, Rect rect);

/// A bar for each value, or for the latest of them if there are too many, beside a scale.
void draw_bar_chart(const Brush& brush, const app::Block& chart, Rect rect);

}  // namespace slidestop::view
