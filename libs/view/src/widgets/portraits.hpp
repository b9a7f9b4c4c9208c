#pragma once

#include <string_view>

#include "view/brush.hpp"
#include "view/sprite.hpp"

namespace slidestop::view {

/// As large as fits, standing on the bottom of the rectangle. The style is for its letters.
void draw_face(const Brush& brush, Rect rect, std::string_view name, Style style);

/// Only its shape, for someone who is still to be met.
void draw_silhouette(const Brush& brush, Rect rect, std::string_view name);

/// Rays from the middle, to lie behind a winner.
void draw_rays(const Brush& brush, Rect rect);

/// How many times larger than its file a face in that room is. It is at least 1.
int face_scale(Size available);

}  // namespace slidestop::view
