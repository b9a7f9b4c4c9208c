#include "frame.hpp"

#include <curses.h>

#include <algorithm>
#include <array>
#include <cwchar>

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

/// Whether the terminal, ncurses and the canvas might not all give it the same width. That depends
/// on the version of Unicode that each of them knows.
bool is_disputed(char32_t character) {
  constexpr char32_t first_accent = 0x300;
  if (character < first_accent) return false;
  const int width = display_width(character);
  const bool is_emoji = character >= 0x1f000 || (character / 0x1000 == 2 && width == 2);
  return is_emoji || wcwidth(static_cast<wchar_t>(character)) != width;
}

bool is_disputed(const view::Cell& cell) {
  return is_disputed(cell.glyph[0]) ||
         (cell.glyph[1] != 0 && (is_disputed(cell.glyph[1]) || is_disputed(cell.glyph[2])));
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
void keep_room(int x, int y, const view::Cell& cell, short pair) {
  hand_over(x, y, {{U'?'}, cell.style}, pair, A_DIM);
  if (display_width(cell.glyph[0]) == 2) hand_over(x + 1, y, {{U' '}, cell.style}, pair, A_DIM);
}

std::string filled(const char* name, int first, int second = 0) {
  const char* const text = tiparm(capability(name).c_str(), first, second);
  return text == nullptr ? "" : text;
}

/// Draws a glyph and then puts the cursor back, so that its width can move nothing else.
std::string stamp(int x, int y, const view::Cell& cell) {
  const view::Style style = cell.style;
  std::string text = capability("sc") + filled("cup", y, x) + capability("sgr0");
  if (style.bold) text += capability("bold");
  if (style.reverse) text += capability("rev");
  if (style.ink >= 0) text += filled("setaf", color_number(style.ink));
  if (style.paper >= 0) text += filled("setab", color_number(style.paper));
  for (const char32_t character : cell.glyph) text += character == 0 ? "" : to_utf8(character);
  return text + capability("rc");
}

/// Returns whether there were any.
bool hand_over_changes(const view::Canvas& before, const view::Canvas& after) {
  const bool same_size = before.size() == after.size();
  bool has_changed = false;
  view::Style style{view::default_ink, view::default_ink};
  short pair = 0;
  for (int y = 0; y < after.size().rows; ++y) {
    for (int x = 0; x < after.size().columns; ++x) {
      const view::Cell& cell = after.at(x, y);
      if (cell.glyph[0] == 0 || (same_size && cell == before.at(x, y))) continue;
      has_changed = true;
      if (cell.style != style) pair = pair_for(style = cell.style);
      is_disputed(cell) ? keep_room(x, y, cell, pair) : hand_over(x, y, cell, pair);
    }
  }
  return has_changed;
}

/// All of them, since ncurses may have written over one that has not changed.
std::string stamps(const view::Canvas& canvas) {
  std::string text;
  if (capability("rc").empty()) return text;
  for (int y = 0; y < canvas.size().rows; ++y) {
    for (int x = 0; x < canvas.size().columns; ++x) {
      if (is_disputed(canvas.at(x, y))) text += stamp(x, y, canvas.at(x, y));
    }
  }
  return text;
}

}  // namespace

void send_frame(const view::Canvas& before, const view::Canvas& after) {
  if (!hand_over_changes(before, after)) return;
  send_if_ansi(begin_frame);
  wrefresh(stdscr);
  send_if_ansi(stamps(after).append(end_frame));
}

}  // namespace slidestop::terminal
