// The coach's cards, beside the board on which the chosen one is played out.

#include <algorithm>

#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/portraits.hpp"
#include "widgets/seat_views.hpp"

namespace slidestop::view {
namespace {

/// Only the chosen card is open, and shows its sentence. Cuts its rows from the top of `column`.
void draw_coach_card(const Brush& brush, const app::MenuLayer& layer, int index, int padding,
                     Rect& column) {
  const app::Row& row = layer.menu().rows[index];
  const bool is_open = index == layer.cursor();
  const int text_rows = is_open ? brush.rows_for(row.help, column.width - 2) + 2 * padding : 0;
  Rect card = column.cut_top(1 + text_rows);
  brush.canvas.fill(card, brush.palette.card);
  brush.canvas.add_hotspot(card, controller::pick(index));
  brush.button(card.cut_top(1), {.label = row.label, .selected = is_open});
  brush.paragraph(card.inset(1, padding), row.help, brush.palette.strong);
  column.cut_top(padding);
}

}  // namespace

void draw_coach_cards(const DrawContext& context, const app::MenuLayer& layer) {
  const Brush& brush = context.brush;
  const std::vector<app::Row>& rows = layer.menu().rows;
  auto [board, column] = split_body_for_board(context);
  const SeatViews seat_views(context);
  draw_title_bar(context, context.app().game_module().narrator.title(), layer.menu().title);
  seat_views.painter.draw_board(brush, seat_views.scene, board);
  brush.canvas.clear_hotspots();

  // One person's cards are shown at a time, over the row that leads to the whole game.
  const int whole_game = static_cast<int>(rows.size()) - 1;
  int first = layer.cursor();
  while (first > 0 && rows[first].look.section.empty()) --first;
  int end = first + 1;
  while (end < whole_game && rows[end].look.section.empty()) ++end;

  column = column.inset(1, 0);
  const int cards = end - first + 1;
  int text_rows = 0;
  for (const app::Row& row : rows)
    text_rows = std::max(text_rows, brush.rows_for(row.help, column.width - 2));
  const int needed = 2 + cards + text_rows;
  const int padding = needed + cards + 2 <= column.height ? 1 : 0;
  const int spare = column.height - needed - cards - 1;
  if (spare >= portrait_size.rows) {
    const int face =
        portrait_size.rows * face_scale({column.width, std::min(spare, column.height / 3)});
    draw_face(brush, column.cut_top(face), rows[first].look.portrait, brush.palette.text);
  }
  brush.line(column.cut_top(2), rows[first].look.section, brush.palette.key, Align::centre);
  for (int index = first; index < end; ++index)
    draw_coach_card(brush, layer, index, padding, column);
  draw_coach_card(brush, layer, whole_game, padding, column);
}

}  // namespace slidestop::view
