#pragma once

#include "view/canvas.hpp"

// Terminals, the C library and the canvas each know their own version of Unicode, so they disagree
// on the width of some glyphs. Drawn in the middle of a row, such a glyph would shift the rest.

namespace slidestop::curses {

/// `width` is the cells that the canvas gave it.
bool has_disputed_width(const view::Cell& cell, int width);

/// What stays in a disputed glyph's place if the terminal cannot draw it.
char32_t placeholder_for(const view::Cell& cell);

}  // namespace slidestop::curses
