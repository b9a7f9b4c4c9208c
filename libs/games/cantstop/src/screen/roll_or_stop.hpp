#pragma once

#include "offers_shown.hpp"

namespace slidestop::cantstop::ui {

/// Draws the large button for `roll_offer` or `stop_offer`.
void draw_large_button(const view::Brush& brush, const OffersShown& shown, int index, Rect rect);

}  // namespace slidestop::cantstop::ui
