#pragma once

#include "view/canvas.hpp"

// Terminals, the C library and the canvas each use their own version of Unicode, so they disagree
// on the width of some glyphs. Drawn in the middle of a row, such a glyph would shift the rest.

namespace slidestop::curses {

/// `width` is the number of cells that the canvas gave the glyph.
bool has_disputed_width(const view::Cell& cell, int width);

/// The character left in a disputed glyph's cell if the terminal cannot draw the glyph.
char32_t placeholder_for(const view::Cell& cell);

}  // namespace slidestop::curses
