#pragma once

#include "view/canvas.hpp"

namespace slidestop::view {

/// The character itself if it is among those glyphs, or else the ASCII one that is most like it.
char32_t ascii_fallback(char32_t character, Glyphs glyphs);

}  // namespace slidestop::view
