#include "cells.hpp"

#include <cwchar>

#include "base/unicode.hpp"

namespace slidestop::terminal {
namespace {

/// A sign such as an Indian vowel. Some terminals give it a cell, and others add it to the last.
bool joins_letter_before(char32_t character) {
  const std::string pair = 'a' + to_utf8(character);
  std::string_view rest = pair;
  take_grapheme(rest);
  return rest.empty();
}

/// Whether a terminal might give it another width. Much depends on the Unicode that it knows.
bool may_differ(char32_t character, int width) {
  const bool is_emoji = character >= 0x1f000 || (character / 0x1000 == 2 && width == 2);
  return is_emoji || wcwidth(static_cast<wchar_t>(character)) != width ||
         (width == 1 && joins_letter_before(character));
}

}  // namespace

bool is_disputed(const view::Cell& cell, int width) {
  return may_differ(cell.glyph[0], width) || may_differ(cell.glyph[1], 0) ||
         may_differ(cell.glyph[2], 0);
}

char stand_in_for(const view::Cell& cell) { return joins_letter_before(cell.glyph[0]) ? ' ' : '?'; }

}  // namespace slidestop::terminal
