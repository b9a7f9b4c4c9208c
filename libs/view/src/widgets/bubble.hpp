#pragma once

#include "view/brush.hpp"

namespace slidestop::view {

/// The side of a speech bubble on which the speaker is.
enum class Tail : std::uint8_t { left, right, above };

/// Draws the bubble in the top of `room`, next to the speaker. Draws nothing and returns false
/// unless the whole text fits.
bool draw_bubble(const Brush& brush, const Phrase& text, Rect room, Tail tail);

/// Draws a bubble of one row at the left or right end of `row`, with an arrow down at that end.
void draw_bubble_in_row(const Brush& brush, const Phrase& text, Rect row, bool is_right);

}  // namespace slidestop::view
