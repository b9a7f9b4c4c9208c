#pragma once

#include "controller/text_field.hpp"
#include "view/brush.hpp"

namespace slidestop::view {

inline constexpr int text_field_height = 3;

/// Draws the field in a box, scrolled so that the caret is visible.
void draw_text_field(const Brush& brush, Rect rect, const controller::TextField& field);

}  // namespace slidestop::view
