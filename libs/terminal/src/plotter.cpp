#include "frame.hpp"

#include <curses.h>

#include <algorithm>
#include <array>
#include <cwchar>
#include <span>

#include "description.hpp"
#include "rules/unicode.hpp"

namespace slidestop::terminal {
namespace {

/// A direct-colour terminal takes RGB where others take one of the 256 colours.
int color_number(int ink) {
  constexpr int cube_start = 16;
  constexpr int greys_start = 232;
  if (ink < cube_start || COLORS <= 256) return ink;
  if (ink >= greys_start) return (8 + 10 * (ink - greys_start)) * 0x010101;
  const auto level = [&](int place) {
    const int step = (ink - cube_start) / place % 6;
    return step == 0 ? 0 : 55 + 40 * step;
  };
  // The numbers below 8 stay the user's own colours, so black has to be a shade off.
  return ink == cube_start ? 0x010101 : level(36) << 16 | level(6) << 8 | level(1);
}

short pair_for(view::Style style) {
  if (style.ink == view::default_ink && style.paper == view::default_ink) return 0;
  // Colour starts with its first use, so that under NO_COLOR no colour code is ever sent.
  if (COLOR_PAIRS == 0) {
    start_color();
    use_default_colors();
  }
  const int pair = alloc_pair(color_number(style.ink), color_number(style.paper));
  return static_cast<short>(std::max(pair, 0));
}

/// A sign such as an Indian vowel. Some terminals give it a cell, and others add it to the last.
bool joins_letter_before(char32_t character) {
  const std::string pair = 'a' + to_utf8(character);
  std::string_view rest = pair;
  take_grapheme(rest);
  return rest.empty();
}

/// Whether the terminal, ncurses and the canvas might not all give it that width. Much depends on
/// the version of Unicode that each of them knows.
bool is_disputed(char32_t character, int width) {
  const bool is_emoji = character >= 0x1f000 || (character / 0x1000 == 2 && width == 2);
  return is_emoji || wcwidth(static_cast<wchar_t>(character)) != width ||
         (width == 1 && joins_letter_before(character));
}

/// Latin letters, lines, blocks and shapes, which make up nearly all of every frame.
bool is_everyday(const view::Cell& cell) {
  const char32_t first = cell.glyph[0];
  return (first < 0x300 || (first >= U'─' && first <= U'◯')) && cell.glyph[1] == 0;
}

/// The cells from one to the end of its row.
using Cells = std::span<const view::Cell>;

Cells row_of(const view::Canvas& canvas, int y) {
  return {&canvas.at(0, y), static_cast<std::size_t>(canvas.size().columns)};
}

int width_of_first(Cells cells) { return cells.size() > 1 && cells[1].glyph[0] == 0 ? 2 : 1; }

bool shows_only_paper(const view::Cell& cell, view::Ink paper) {
  return cell.glyph[0] == U' ' && cell.glyph[1] == 0 && !cell.style.reverse &&
         cell.style.paper == paper;
}

bool look_alike(const view::Cell& one, const view::Cell& other) {
  const view::Ink paper = one.style.paper;
  return one == other || (shows_only_paper(one, paper) && shows_only_paper(other, paper));
}

/// Changes of style are most of a frame's bytes and time. A blank looks the same in any ink, so it
/// keeps the style in use, or else takes that of the next glyph.
view::Style thrifty_style(Cells cells, view::Style in_use) {
  const view::Style own = cells.front().style;
  const auto is_blank = [&](const view::Cell& cell) { return shows_only_paper(cell, own.paper); };
  const auto suits = [&](view::Style style) { return style.paper == own.paper && !style.reverse; };
  if (!is_blank(cells.front())) return own;
  if (suits(in_use)) return in_use;
  const auto next = std::ranges::find_if_not(cells, is_blank);
  return next != cells.end() && suits(next->style) ? next->style : own;
}

bool is_disputed(const view::Cell& cell, int width) {
  return is_disputed(cell.glyph[0], width) || is_disputed(cell.glyph[1], 0) ||
         is_disputed(cell.glyph[2], 0);
}

void hand_over(int x, int y, const view::Cell& cell, short pair, attr_t attributes = 0) {
  std::array<wchar_t, std::tuple_size_v<decltype(cell.glyph)> + 1> text{};
  std::copy(cell.glyph.begin(), cell.glyph.end(), text.begin());
  attributes |= (cell.style.bold ? A_BOLD : 0) | (cell.style.reverse ? A_REVERSE : 0);
  cchar_t character{};
  setcchar(&character, text.data(), attributes, pair, nullptr);
  // The bottom-right cell is written, but reported as an error.
  mvwadd_wch(stdscr, y, x, &character);
}

/// ncurses gets only a question mark for a disputed glyph, which stays if the terminal cannot draw
/// the glyph. Nothing else is ever dim, so ncurses always sees when something takes its place.
void keep_room(int x, int y, const view::Cell& cell, int width, short pair) {
  hand_over(x, y, {{joins_letter_before(cell.glyph[0]) ? U' ' : U'?'}, cell.style}, pair, A_DIM);
  if (width == 2) hand_over(x + 1, y, {{U' '}, cell.style}, pair, A_DIM);
}

std::string filled(const char* name, int first, int second = 0) {
  const char* const text = tiparm(capability(name).c_str(), first, second);
  return text == nullptr ? "" : text;
}

/// Draws a glyph and then puts the cursor back, so that its width can move nothing else.
std::string stamp(int x, int y, const view::Cell& cell) {
  if (capability("rc").empty()) return "";
  const view::Style style = cell.style;
  std::string text = capability("sc") + filled("cup", y, x) + capability("sgr0");
  if (style.bold) text += capability("bold");
  if (style.reverse) text += capability("rev");
  if (style.ink >= 0) text += filled("setaf", color_number(style.ink));
  if (style.paper >= 0) text += filled("setab", color_number(style.paper));
  for (const char32_t character : cell.glyph) text += character == 0 ? "" : to_utf8(character);
  return text + capability("rc");
}

}  // namespace

void send_frame(const view::Canvas& before, const view::Canvas& after) {
  const bool same_size = before.size() == after.size();
  bool has_changed = false;
  view::Style style{view::default_ink, view::default_ink};
  short pair = 0;
  std::string stamps;
  for (int y = 0; y < after.size().rows; ++y) {
    const Cells row = row_of(after, y);
    const Cells old_row = same_size ? row_of(before, y) : Cells();
    for (int x = 0; x < std::ssize(row); ++x) {
      const view::Cell& cell = row[x];
      const Cells rest = row.subspan(x);
      const bool disputed = !is_everyday(cell) && is_disputed(cell, width_of_first(rest));
      // Even one that has not changed, since ncurses may write over it.
      if (disputed) stamps += stamp(x, y, cell);
      if (cell.glyph[0] == 0 || (same_size && look_alike(cell, old_row[x]))) continue;
      has_changed = true;
      const view::Style wanted = thrifty_style(rest, style);
      if (wanted != style) pair = pair_for(style = wanted);
      disputed ? keep_room(x, y, cell, width_of_first(rest), pair)
               : hand_over(x, y, {cell.glyph, style}, pair);
    }
  }
  if (!has_changed) return;
  send_if_ansi(begin_frame);
  wrefresh(stdscr);
  send_if_ansi(stamps.append(end_frame));
}

}  // namespace slidestop::terminal
