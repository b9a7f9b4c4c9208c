#pragma once

#include "view/brush.hpp"

namespace slidestop::view {

/// The rows that the words take in the largest letters that fit the room. It is 1 if they can only
/// be written as text.
int logo_height(const Brush& brush, const Phrase& text, Size available);

/// Gold, or blue on a light background.
Ramp logo_ramp(const Palette& palette);

/// In the middle of the rectangle.
void draw_logo(const Brush& brush, Rect rect, const Phrase& text, const Ramp& ramp);

}  // namespace slidestop::view
