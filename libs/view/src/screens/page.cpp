// A window of things to read, which scrolls.

#include <algorithm>

#include "screens/screens.hpp"
#include "view/picture.hpp"
#include "widgets/charts.hpp"
#include "widgets/table.hpp"

namespace slidestop::view {
namespace {

using wording::Block;

constexpr int medal_columns = 6;

Size page_room(const Frame& frame, const menus::Page& page) {
  const Size room = window_room(frame);
  const bool is_notice = page.blocks.size() == 1 && page.blocks[0].kind == Block::Kind::text;
  return {is_notice ? 60 : std::clamp(room.columns * 3 / 5, 74, 110), room.rows};
}

Size diagram_size_in(const Frame& frame, const Block& block, Size room) {
  return frame.painter_of(game_of(block.position))
      .diagram_size(frame.brush, block, {room.columns, std::max(16, room.rows * 2 / 3)});
}

int chart_height(Size room) { return std::max(5, room.rows / 5); }

int block_height(const Frame& frame, const Block& block, Size room) {
  const Brush& brush = frame.brush;
  switch (block.kind) {
    case Block::Kind::table: return Table(brush, block.rows, room.columns).height();
    case Block::Kind::diagram: return diagram_size_in(frame, block, room).rows;
    case Block::Kind::chart: return chart_height(room) + brush.rows_for(block.text, room.columns);
    case Block::Kind::badge:
      return 1 + std::max(1, brush.rows_for(block.detail, room.columns - medal_columns));
    case Block::Kind::heading:
    case Block::Kind::text: break;
  }
  return brush.rows_for(block.text, room.columns);
}

void draw_badge(const Brush& brush, const Block& block, Rect rect) {
  const Palette& palette = brush.palette;
  const Rect place = rect.cut_left(medal_columns);
  if (brush.has_pixels()) {
    const Ramp& metal = block.earned ? palette.art.gold : palette.art.ghost;
    Picture medal(4, 4);
    medal.disc(2, 2, 2, metal.shade);
    medal.fill({1, 1, 2, 2}, block.earned ? metal.light : palette.window.paper);
    if (block.earned) medal.fill({1, 0, 2, 1}, metal.body);
    if (block.earned) medal.fill({0, 1, 1, 2}, metal.body);
    medal.paint(brush.canvas, place.x, place.y);
  } else {
    brush.line(place, block.earned ? "(★)" : "( )", block.earned ? palette.key : palette.faint);
  }
  brush.line(rect.cut_top(1), block.text, block.earned ? palette.key : palette.text);
  brush.paragraph(rect, block.detail, block.earned ? palette.text : palette.faint);
}

void draw_block(const Frame& frame, const Brush& brush, const Block& block, Size room) {
  Rect rect = brush.canvas.area();
  brush.canvas.fill(rect, brush.palette.window);
  switch (block.kind) {
    case Block::Kind::heading: brush.paragraph(rect, block.text, brush.palette.key); break;
    case Block::Kind::text: brush.paragraph(rect, block.text, brush.palette.text); break;
    case Block::Kind::table: Table(brush, block.rows, room.columns).draw(brush, rect); break;
    case Block::Kind::diagram:
      rect = rect.centred(diagram_size_in(frame, block, room).columns, rect.height);
      frame.painter_of(game_of(block.position)).draw_diagram(brush, block, rect);
      break;
    case Block::Kind::chart:
      draw_bar_chart(brush, block.values, rect.cut_top(chart_height(room)));
      brush.paragraph(rect, block.text, brush.palette.text);
      break;
    case Block::Kind::badge: draw_badge(brush, block, rect); break;
  }
}

/// Where each block lies on a page that is as long as it likes.
std::vector<Rect> lay_out(const Frame& frame, const menus::Page& page, Size room) {
  std::vector<Rect> places;
  int y = 0;
  for (const Block& block : page.blocks) {
    places.push_back({0, y, room.columns, block_height(frame, block, room)});
    y = places.back().bottom() + (block.kind == Block::Kind::heading ? 0 : 1);
  }
  return places;
}

controller::PageFit fit_in(const std::vector<Rect>& places, Size room) {
  const int lines = places.empty() ? 0 : places.back().bottom();
  return {lines, std::min(lines, room.rows)};
}

/// On the window's right edge, with a word at the bottom while there is more.
void draw_scroll_bar(const Frame& frame, Rect inside, int first, controller::PageFit fit) {
  const Brush& brush = frame.brush;
  if (fit.lines <= fit.in_sight) return;
  const int margin = frame.is_roomy() ? 2 : 1;
  Rect track{inside.right() + 2 * margin - 1, inside.y, 1, inside.height};
  const int thumb = std::max(1, track.height * fit.in_sight / fit.lines);
  brush.canvas.add_hotspot(
      track.cut_top((track.height - thumb) * first / (fit.lines - fit.in_sight)),
      controller::click_on_key(controller::key::page_up));
  brush.canvas.fill(track.cut_top(thumb), brush.palette.key, U'█');
  brush.canvas.add_hotspot(track, controller::click_on_key(controller::key::page_down));
  if (first + fit.in_sight == fit.lines) return;
  const Rect edge = inside.row(inside.height + margin - 1);
  brush.line(edge, " " + brush.say(phrase("↓ more")) + " ", brush.palette.key, Align::right);
  brush.canvas.add_hotspot(edge, controller::click_on_key(controller::key::page_down));
}

}  // namespace

controller::PageFit fit_of(const Frame& frame, const menus::Page& page) {
  const Size room = page_room(frame, page);
  return fit_in(lay_out(frame, page, room), room);
}

void draw_page(const Frame& frame, const menus::Page& page) {
  const Brush& brush = frame.brush;
  const Size room = page_room(frame, page);
  const std::vector<Rect> places = lay_out(frame, page, room);
  const controller::PageFit fit = fit_in(places, room);
  const Rect inside = open_window(frame, page.title, {room.columns, fit.in_sight});
  const int first = std::clamp(page.scroll, 0, fit.lines - fit.in_sight);
  for (std::size_t index = 0; index < places.size(); ++index) {
    const Rect seen = places[index].within({0, first, room.columns, fit.in_sight});
    if (seen.height == 0) continue;
    // A block is drawn whole on a sheet of its own, so that it need not know where it is cut.
    Canvas sheet(places[index].size(), brush.canvas.glyphs());
    draw_block(frame, {sheet, brush.palette, brush.language}, page.blocks[index], room);
    brush.canvas.copy(sheet, {0, seen.y - places[index].y, seen.width, seen.height}, inside.x,
                      inside.y + seen.y - first);
  }
  draw_scroll_bar(frame, inside, first, fit);
}

}  // namespace slidestop::view
