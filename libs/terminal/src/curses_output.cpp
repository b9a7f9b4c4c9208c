#include "curses_output.hpp"

#include <curses.h>

#include <algorithm>
#include <array>

namespace slidestop::terminal {
namespace {

/// A direct-colour terminal takes RGB where others take one of the 256 colours.
int as_rgb(int ink) {
  constexpr int cube_start = 16;
  constexpr int greys_start = 232;
  if (ink < cube_start) return ink;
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
  const bool is_direct = COLORS > 256;
  const int pair = is_direct ? alloc_pair(as_rgb(style.ink), as_rgb(style.paper))
                             : alloc_pair(style.ink, style.paper);
  return static_cast<short>(std::max(pair, 0));
}

}  // namespace

void write_changes(const view::Canvas& before, const view::Canvas& after) {
  const bool same_size = before.size() == after.size();
  view::Style style{view::default_ink, view::default_ink};
  short pair = 0;
  for (int y = 0; y < after.size().rows; ++y) {
    for (int x = 0; x < after.size().columns; ++x) {
      const view::Cell& cell = after.at(x, y);
      if (cell.glyph[0] == 0 || (same_size && cell == before.at(x, y))) continue;
      if (cell.style != style) pair = pair_for(style = cell.style);
      std::array<wchar_t, std::tuple_size_v<decltype(cell.glyph)> + 1> text{};
      std::ranges::copy(cell.glyph, text.begin());
      cchar_t character{};
      setcchar(&character, text.data(), (style.bold ? A_BOLD : 0) | (style.reverse ? A_REVERSE : 0),
               pair, nullptr);
      // The bottom-right cell is written, but reported as an error.
      mvwadd_wch(stdscr, y, x, &character);
    }
  }
}

}  // namespace slidestop::terminal
