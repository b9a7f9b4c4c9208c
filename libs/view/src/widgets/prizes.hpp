#pragma once

#include <optional>
#include <string_view>

#include "session/challenges.hpp"
#include "view/brush.hpp"

// Stars, medals and badges. Each is drawn as large as fits, on the bottom of its rectangle, and
// takes the room of a portrait.

namespace slidestop::view {

/// Draws the medal, or a star if there is none. `filled` of it (0 to 1) is coloured, from below.
void draw_prize(const Brush& brush, Rect rect, std::optional<session::Medal> medal, double filled);

/// `picture` names a file in assets/badges. One that is not earned yet is grey.
void draw_badge(const Brush& brush, Rect rect, std::string_view picture, bool is_earned);

}  // namespace slidestop::view
