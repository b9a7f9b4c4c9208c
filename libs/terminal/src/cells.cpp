#include "cells.hpp"

#include <algorithm>
#include <array>
#include <cwchar>

#include "rules/unicode.hpp"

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

/// About how many bytes the change takes.
int cost(view::Style from, view::Style to) {
  const int changes = (from.ink != to.ink ? 9 : 0) + (from.paper != to.paper ? 9 : 0) +
                      (from.bold != to.bold ? 3 : 0) + (from.reverse != to.reverse ? 3 : 0);
  return changes == 0 ? 0 : changes + 2;
}

struct Styles {
  view::Style straight;
  view::Style reversed;  ///< The same as the straight one if the cell may not be reversed.
};

/// A blank looks the same in any ink. And a piece of a picture looks the same in reverse with its
/// colours swapped, which often lets one of them stay as it is.
Styles styles_for(const view::Cell& cell, view::Style in_use, bool may_reverse) {
  const view::Style own = cell.style;
  const bool may_swap = may_reverse && view::is_fixed(own.paper);
  if (is_blank(cell)) {
    const view::Style straight{in_use.ink, own.paper, in_use.bold};
    return {straight, may_swap ? view::Style{own.paper, in_use.paper, false, true} : straight};
  }
  if (!may_swap || !is_block(cell) || !view::is_fixed(own.ink) || own.bold) return {own, own};
  return {own, {own.paper, own.ink, false, !own.reverse}};
}

/// From the first cell that looks different from the one before it.
Cells after_first_run(Cells cells) {
  const auto next = std::ranges::find_if(
      cells, [&](const view::Cell& cell) { return !look_alike(cell, cells.front()); });
  return {next, cells.end()};
}

/// The cheapest way through runs of cells that begin with these.
int cost_ahead(std::span<const view::Cell* const> runs, view::Style in_use) {
  if (runs.empty() || runs.front() == nullptr) return 0;
  const auto [straight, reversed] = styles_for(*runs.front(), in_use, true);
  const auto through = [&](view::Style style) {
    return cost(in_use, style) + cost_ahead(runs.subspan(1), style);
  };
  return straight == reversed ? through(straight) : std::min(through(straight), through(reversed));
}

}  // namespace

bool is_disputed(const view::Cell& cell, int width) {
  return may_differ(cell.glyph[0], width) || may_differ(cell.glyph[1], 0) ||
         may_differ(cell.glyph[2], 0);
}

char32_t stand_in_for(const view::Cell& cell) {
  return joins_letter_before(cell.glyph[0]) ? U' ' : U'?';
}

view::Style thriftiest_style(Cells cells, view::Style in_use, bool may_reverse) {
  const auto [straight, reversed] = styles_for(cells.front(), in_use, may_reverse);
  if (straight == reversed || straight == in_use) return straight;
  if (reversed == in_use) return reversed;
  std::array<const view::Cell*, 2> runs{};  // Looking further ahead saves next to nothing.
  for (const view::Cell*& run : runs) {
    cells = after_first_run(cells);
    if (!cells.empty()) run = cells.data();
  }
  const auto through = [&](view::Style style) {
    return cost(in_use, style) + cost_ahead(runs, style);
  };
  return through(reversed) < through(straight) ? reversed : straight;
}

}  // namespace slidestop::terminal
