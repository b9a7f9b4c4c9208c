#include "widgets/bubble.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "i18n/text_layout.hpp"
#include "view/sprite.hpp"

namespace slidestop::view {

bool draw_bubble(const Brush& brush, const Phrase& text, Rect room, Tail tail) {
  const Style style = brush.palette.dice[0];
  const Style tail_style = brush.palette.has_color ? Style{style.paper} : brush.palette.text;
  Point tip{room.x + portrait_size.columns / 2, room.y};
  if (tail == Tail::above) room.cut_top(1);
  if (tail == Tail::left) tip.x = room.cut_left(1).x;
  if (tail == Tail::right) tip.x = room.cut_right(1).x;

  const std::vector<std::string> lines = i18n::wrap(brush.translate(text), room.width - 2);
  if (std::ssize(lines) > room.height) return false;
  int width = tail == Tail::above ? tip.x + 2 - room.x : 0;
  for (const std::string& line : lines) width = std::max(width, display_width(line) + 2);
  Rect bubble = tail == Tail::right ? room.cut_right(width) : room.cut_left(width);
  for (const std::string& line : lines) {
    const Rect row = bubble.cut_top(1);
    brush.canvas.fill(row, style);
    brush.line(row.inset(1, 0), line, style);
  }
  brush.canvas.put(tip.x, tip.y, U"◄►▲"[static_cast<int>(tail)], tail_style);
  return true;
}

void draw_bubble_in_row(const Brush& brush, const Phrase& text, Rect row, bool is_right) {
  const Style style = brush.palette.dice[0];
  const std::string line = brush.translate(text);
  const int width = display_width(line) + 4;
  const Rect bubble = is_right ? row.cut_right(width) : row.cut_left(width);
  brush.canvas.fill(bubble, style);
  brush.line(bubble.inset(1, 0), is_right ? line + " ▼" : fmt::format("▼ {}", line), style);
}

}  // namespace slidestop::view
