#pragma once

#include <string>
#include <vector>

#include "app/text/events.hpp"
#include "view/sprite.hpp"

// Gives a portrait a look, by drawing over its eyes.

namespace slidestop::view {

/// The left eye must be the highest black pixel in the portrait's fourth column.
Picture picture_with_face(const Sprite& portrait, app::Face face);
std::vector<std::string> ascii_art_with_face(const Sprite& portrait, app::Face face);

}  // namespace slidestop::view
