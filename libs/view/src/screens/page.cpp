// A window of things to read, which scrolls.

#include <fmt/format.h>

#include <algorithm>

#include "screens/screens.hpp"
#include "widgets/block_layout.hpp"

namespace slidestop::view {
namespace {

Size page_room(const Frame& frame, const app::PageLayer& page) {
  using Kind = app::Block::Kind;
  const Size room = window_room(frame);
  const bool is_short = page.blocks.size() == 1;
  const bool has_badges = !page.blocks.empty() && page.blocks.back().kind == Kind::badge;
  const int widest =
      has_badges ? std::min(room.columns, 150) : std::clamp(room.columns / 2, 74, 100);
  return {is_short ? 62 : widest, room.rows};
}

controller::PageFit fit_in(const Sheet& sheet, Size room) {
  return {sheet.height(), std::min(sheet.height(), room.rows)};
}

/// On the window's right edge, with a word at the bottom while there is more.
void draw_scroll_bar(const Frame& frame, Rect inside, int first, controller::PageFit fit) {
  const Brush& brush = frame.brush;
  if (fit.lines <= fit.visible) return;
  const int margin = frame.is_roomy() ? 2 : 1;
  Rect track{inside.right() + 2 * margin - 1, inside.y, 1, inside.height};
  const int thumb = std::max(1, track.height * fit.visible / fit.lines);
  brush.canvas.add_hotspot(
      track.cut_top((track.height - thumb) * first / (fit.lines - fit.visible)),
      controller::click_on_key(controller::key::page_up));
  brush.block(track.cut_top(thumb), brush.palette.key);
  brush.canvas.add_hotspot(track, controller::click_on_key(controller::key::page_down));
  if (first + fit.visible == fit.lines) return;
  const Rect edge = inside.row(inside.height + margin - 1);
  brush.line(edge, fmt::format(" {} ", brush.say(phrase("↓ more"))), brush.palette.key,
             Align::right);
  brush.canvas.add_hotspot(edge, controller::click_on_key(controller::key::page_down));
}

}  // namespace

controller::PageFit fit_of(const Frame& frame, const app::PageLayer& page) {
  const Size room = page_room(frame, page);
  return fit_in(Sheet(frame, page.blocks, room), room);
}

void draw_page(const Frame& frame, const app::PageLayer& page) {
  const Size room = page_room(frame, page);
  const Sheet sheet(frame, page.blocks, room);
  const controller::PageFit fit = fit_in(sheet, room);
  const Rect inside = open_window(frame, page.title, {room.columns, fit.visible});
  const int first = std::clamp(page.scroll, 0, fit.lines - fit.visible);
  sheet.draw(inside, first);
  draw_scroll_bar(frame, inside, first, fit);
}

}  // namespace slidestop::view
