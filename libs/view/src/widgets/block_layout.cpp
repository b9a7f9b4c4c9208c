#include "widgets/block_layout.hpp"

#include <algorithm>

#include "widgets/charts.hpp"
#include "widgets/portraits.hpp"
#include "widgets/prizes.hpp"
#include "widgets/text_table.hpp"

namespace slidestop::view {
namespace {

using app::Block;

constexpr int narrowest_badge = 36;
constexpr int face_columns = portrait_size.columns + 3;

void draw_badge_block(const Brush& brush, const Block& block, Rect rect) {
  const Palette& palette = brush.palette;
  draw_badge(brush, rect.cut_left(portrait_size.columns + 1), block.badge, block.earned);
  rect = rect.inset(1, 0);
  rect.cut_top(1);
  brush.line(rect.cut_top(1), block.text, block.earned ? palette.key : palette.text);
  brush.paragraph(rect, block.detail, block.earned ? palette.text : palette.faint);
}

void draw_text(const Brush& brush, const Block& block, Rect rect) {
  if (!block.portrait.empty()) {
    draw_face(brush, rect.cut_left(face_columns), block.portrait, brush.palette.text);
    rect = rect.centred(rect.width, brush.rows_for(block.text, rect.width));
  }
  brush.paragraph(rect, block.text, brush.palette.text);
}

}  // namespace

BlockLayout::BlockLayout(const DrawContext& context, std::span<const Block> blocks, Size available)
    : context_(context), blocks_(blocks), available_(available) {
  const int badge_columns = available.columns / std::max(1, available.columns / narrowest_badge);
  const Block* previous = nullptr;
  for (const Block& block : blocks) {
    const bool is_badge = block.kind == Block::Kind::badge;
    Rect place{0, 0, is_badge ? badge_columns : available.columns, 0};
    if (previous != nullptr && rects_.back().right() + place.width <= available.columns) {
      place.x = rects_.back().right();
      place.y = rects_.back().y;
    } else if (previous != nullptr) {
      place.y = height() + (previous->kind == Block::Kind::heading ? 0 : 1);
    }
    place.height = height_of(block, place.width);
    rects_.push_back(place);
    previous = &block;
  }
}

int BlockLayout::height() const {
  int bottom = 0;
  for (const Rect& place : rects_) bottom = std::max(bottom, place.bottom());
  return bottom;
}

Size BlockLayout::diagram_size(const Block& block) const {
  return context_.painter_of(game_of(block.position))
      .diagram_size(context_.brush, block,
                    {available_.columns, std::max(16, available_.rows * 2 / 3)});
}

int BlockLayout::chart_height() const { return std::max(5, available_.rows / 5); }

int BlockLayout::height_of(const Block& block, int columns) const {
  const Brush& brush = context_.brush;
  switch (block.kind) {
    case Block::Kind::table: return TextTable(brush, block.rows, columns).height();
    case Block::Kind::diagram: return diagram_size(block).rows;
    case Block::Kind::chart: return chart_height() + 1 + brush.rows_for(block.text, columns);
    case Block::Kind::badge:
      return std::max(portrait_size.rows, 2 + brush.rows_for(block.detail, columns - face_columns));
    case Block::Kind::heading:
    case Block::Kind::text: break;
  }
  if (block.portrait.empty()) return brush.rows_for(block.text, columns);
  return std::max(portrait_size.rows, brush.rows_for(block.text, columns - face_columns));
}

void BlockLayout::draw_block(const Brush& brush, std::size_t index) const {
  const Block& block = blocks_[index];
  Rect rect = brush.canvas.area();
  brush.canvas.fill(rect, brush.palette.window);
  switch (block.kind) {
    case Block::Kind::heading: brush.paragraph(rect, block.text, brush.palette.key); break;
    case Block::Kind::text: draw_text(brush, block, rect); break;
    case Block::Kind::table: TextTable(brush, block.rows, rect.width).draw(brush, rect); break;
    case Block::Kind::diagram:
      rect = rect.centred(diagram_size(block).columns, rect.height);
      context_.painter_of(game_of(block.position)).draw_diagram(brush, block, rect);
      break;
    case Block::Kind::chart:
      draw_bar_chart(brush, block, rect.cut_bottom(chart_height()));
      brush.paragraph(rect, block.text, brush.palette.text);
      break;
    case Block::Kind::badge: draw_badge_block(brush, block, rect); break;
  }
}

void BlockLayout::draw(Rect rect, int first_line) const {
  const Brush& brush = context_.brush;
  for (std::size_t index = 0; index < rects_.size(); ++index) {
    const Rect& place = rects_[index];
    const Rect visible = place.within({0, first_line, rect.width, rect.height});
    if (visible.height == 0) continue;
    // Draw the whole block on its own canvas and copy the visible part, so that blocks need no
    // clipping.
    InteractiveCanvas whole(place.size(), brush.canvas.glyphs());
    draw_block({whole, brush.palette, brush.language}, index);
    brush.canvas.copy(whole, {0, visible.y - place.y, visible.width, visible.height},
                      rect.x + place.x, rect.y + visible.y - first_line);
  }
}

}  // namespace slidestop::view
