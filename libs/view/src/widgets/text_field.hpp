#pragma once

#include "controller/text_field.hpp"
#include "view/brush.hpp"

namespace slidestop::view {

inline constexpr int text_field_height = 3;

/// In a frame, and moved along so that the caret is in sight.
void draw_text_field(const Brush& brush, Rect rect, const controller::TextField& field);

}  // namespace slidestop::view
