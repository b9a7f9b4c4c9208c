#include "disputed_width.hpp"

#include <cwchar>

#include "base/unicode.hpp"

namespace slidestop::curses {
namespace {

/// True for a mark such as an Indic vowel sign. Some terminals give it a cell, and others do not.
bool joins_letter_before(char32_t character) {
  const std::string pair = 'a' + to_utf8(character);
  std::string_view rest = pair;
  take_grapheme(rest);
  return rest.empty();
}

bool may_differ(char32_t character, int width) {
  const bool is_emoji = character >= 0x1f000 || (character / 0x1000 == 2 && width == 2);
  return is_emoji || wcwidth(static_cast<wchar_t>(character)) != width ||
         (width == 1 && joins_letter_before(character));
}

}  // namespace

bool has_disputed_width(const view::Cell& cell, int width) {
  const auto [first, accent, second_accent] = cell.glyph;
  // Latin letters, lines, blocks and shapes make up nearly all of every frame.
  if (accent == 0 && (first < 0x300 || (first >= U'─' && first <= U'◯'))) return false;
  return may_differ(first, width) || may_differ(accent, 0) || may_differ(second_accent, 0);
}

char32_t placeholder_for(const view::Cell& cell) {
  return joins_letter_before(cell.glyph[0]) ? U' ' : U'?';
}

}  // namespace slidestop::curses
