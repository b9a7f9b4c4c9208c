// The scrolling window for pages of text.

#include <fmt/format.h>

#include <algorithm>

#include "screens/screens.hpp"
#include "widgets/block_layout.hpp"

namespace slidestop::view {
namespace {

Size max_page_size(const DrawContext& context, const app::PageLayer& page) {
  using Kind = app::Block::Kind;
  const Size available = max_window_size(context);
  const bool is_short = page.blocks.size() == 1;
  const bool has_badges = !page.blocks.empty() && page.blocks.back().kind == Kind::badge;
  const int widest =
      has_badges ? std::min(available.columns, 150) : std::clamp(available.columns / 2, 74, 100);
  return {is_short ? 62 : widest, available.rows};
}

/// A card's heading is in the window's title.
std::span<const app::Block> shown_blocks(const app::PageLayer& page, int card) {
  return page.blocks_of(card).subspan(page.is_deck ? 1 : 0);
}

/// Draws a dot for each card on the window's lower edge, between arrows that turn them.
void draw_card_dots(const DrawContext& context, const app::PageLayer& page, Rect inside) {
  const Brush& brush = context.brush;
  std::string dots;
  for (int card = 0; card < page.card_count(); ++card) dots += card == page.card ? "● " : "· ";
  Rect edge = inside.row(inside.height + (context.is_spacious() ? 1 : 0))
                  .centred(2 * page.card_count() + 5, 1);
  brush.line(edge, fmt::format(" ◂ {}▸ ", dots), brush.palette.key);
  brush.canvas.add_hotspot(edge.cut_left(edge.width / 2),
                           controller::click_on_key(controller::key::left));
  brush.canvas.add_hotspot(edge, controller::click_on_key(controller::key::right));
}

controller::PageFit fit_in(const BlockLayout& layout, Size available) {
  return {layout.height(), std::min(layout.height(), available.rows)};
}

/// Draws on the window's right edge, with "more" at the bottom until the end is reached.
void draw_scroll_bar(const DrawContext& context, Rect inside, int first, controller::PageFit fit) {
  const Brush& brush = context.brush;
  if (fit.lines <= fit.visible) return;
  const int margin = context.is_spacious() ? 2 : 1;
  Rect track{inside.right() + 2 * margin - 1, inside.y, 1, inside.height};
  const int thumb = std::max(1, track.height * fit.visible / fit.lines);
  brush.canvas.add_hotspot(
      track.cut_top((track.height - thumb) * first / (fit.lines - fit.visible)),
      controller::click_on_key(controller::key::page_up));
  brush.block(track.cut_top(thumb), brush.palette.key);
  brush.canvas.add_hotspot(track, controller::click_on_key(controller::key::page_down));
  if (first + fit.visible == fit.lines) return;
  const Rect edge = inside.row(inside.height + margin - 1);
  brush.line(edge, fmt::format(" {} ", brush.translate(phrase("↓ more"))), brush.palette.key,
             Align::right);
  brush.canvas.add_hotspot(edge, controller::click_on_key(controller::key::page_down));
}

}  // namespace

controller::PageFit page_fit(const DrawContext& context, const app::PageLayer& page) {
  const Size available = max_page_size(context, page);
  return fit_in(BlockLayout(context, shown_blocks(page, page.card), available), available);
}

void draw_page(const DrawContext& context, const app::PageLayer& page) {
  const Size available = max_page_size(context, page);
  const BlockLayout layout(context, shown_blocks(page, page.card), available);
  const controller::PageFit fit = fit_in(layout, available);
  // The window keeps its size as the cards turn, except for the fine print at the end.
  int rows = fit.visible;
  for (int card = 0; card + 1 < page.card_count(); ++card) {
    rows = std::max(
        rows, fit_in(BlockLayout(context, shown_blocks(page, card), available), available).visible);
  }
  const Phrase title =
      page.is_deck ? phrase("{game}: {place}", {{"game", page.title},
                                                {"place", page.blocks_of(page.card).front().text}})
                   : page.title;
  const Rect inside = draw_window_frame(context, title, {available.columns, rows});
  const int first = std::clamp(page.scroll, 0, fit.lines - fit.visible);
  layout.draw(inside.centred(inside.width, fit.visible), first);
  draw_scroll_bar(context, inside, first, fit);
  if (page.is_deck) draw_card_dots(context, page, inside);
}

}  // namespace slidestop::view
