#pragma once

#include "offers_shown.hpp"

namespace slidestop::cantstop::ui {

/// Draws a row for each offer, with its risk and the coach's value. If the rectangle is too low,
/// the rows go in several columns, and say less.
void draw_offer_list(const view::Brush& brush, const OffersShown& shown, Rect rect);

}  // namespace slidestop::cantstop::ui
