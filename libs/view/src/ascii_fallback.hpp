#pragma once

#include "view/canvas.hpp"

namespace slidestop::view {

/// `character` if `glyphs` allows it, or else the most similar ASCII character.
char32_t ascii_fallback(char32_t character, Glyphs glyphs);

}  // namespace slidestop::view
