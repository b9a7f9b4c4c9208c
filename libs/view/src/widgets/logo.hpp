#pragma once

#include "view/brush.hpp"

namespace slidestop::view {

/// The rows that the text takes in the largest letters that fit. 1 if only ordinary text fits.
int logo_height(const Brush& brush, const Phrase& text, Size available);

/// Gold, or dark blue on a light background.
Ramp logo_ramp(const Palette& palette);

/// Draws the text in large letters, centred in the rectangle.
void draw_logo(const Brush& brush, Rect rect, const Phrase& text, const Ramp& ramp);

}  // namespace slidestop::view
