#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/text/events.hpp"
#include "view/brush.hpp"
#include "view/sprite.hpp"

namespace slidestop::view {

/// These two place anything of a portrait's size: centred, on the bottom of the rectangle.
void paint_at_bottom(const Brush& brush, Rect rect, const Picture& face);
void write_ascii_art(const Brush& brush, Rect rect, const std::vector<std::string>& art,
                     Style style);

/// Draws a portrait as large as fits, on the bottom of the rectangle. `style` is for ASCII art.
void draw_face(const Brush& brush, Rect rect, std::string_view name, Style style,
               app::Face face = app::Face::calm);

/// Draws only a portrait's shape, for a rival whom the player has not met yet.
void draw_silhouette(const Brush& brush, Rect rect, std::string_view name);

/// Draws rays from the centre, as the background of a winner's portrait.
void draw_rays(const Brush& brush, Rect rect);

/// The largest whole factor by which a portrait can be scaled to fit, and at least 1. ASCII art has
/// only one size.
int face_scale(const Brush& brush, Size available);

}  // namespace slidestop::view
