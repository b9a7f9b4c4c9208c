#pragma once

#include <span>

#include "view/canvas.hpp"

// What matters about a cell when it is sent, and what does not.

namespace slidestop::terminal {

/// The cells from one to the end of its row.
using Cells = std::span<const view::Cell>;

inline int width_of_first(Cells cells) {
  return cells.size() > 1 && cells[1].glyph[0] == 0 ? 2 : 1;
}

inline bool is_block(const view::Cell& cell) {
  return cell.glyph[0] >= U'▀' && cell.glyph[0] <= U'▟';
}

inline bool shows_only_paper(const view::Cell& cell, view::Ink paper) {
  return cell.glyph[0] == U' ' && cell.glyph[1] == 0 && !cell.style.reverse &&
         cell.style.paper == paper;
}

inline bool is_blank(const view::Cell& cell) { return shows_only_paper(cell, cell.style.paper); }

inline bool look_alike(const view::Cell& one, const view::Cell& other) {
  return is_blank(one) ? shows_only_paper(other, one.style.paper) : one == other;
}

/// Latin letters, lines, blocks and shapes, which make up nearly all of every frame.
inline bool is_everyday(const view::Cell& cell) {
  const char32_t first = cell.glyph[0];
  return (first < 0x300 || (first >= U'─' && first <= U'◯')) && cell.glyph[1] == 0;
}

/// Whether the terminal might not give the glyph the width that the canvas did.
bool is_disputed(const view::Cell& cell, int width);

inline bool is_disputed(Cells cells) {
  return !is_everyday(cells.front()) && is_disputed(cells.front(), width_of_first(cells));
}

/// What stays in a disputed glyph's place if the terminal cannot draw it.
char stand_in_for(const view::Cell& cell);

}  // namespace slidestop::terminal
