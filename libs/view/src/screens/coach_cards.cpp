// The coach's cards, with the board on which the chosen one is played out.

#include <algorithm>
#include <vector>

#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/corner_seats.hpp"
#include "widgets/menu.hpp"
#include "widgets/portraits.hpp"
#include "widgets/seat_views.hpp"

namespace slidestop::view {
namespace {

/// The rows of the person whose card is chosen, and the last two, which lead on.
std::vector<int> shown_cards(const app::MenuLayer& layer) {
  const std::vector<app::Row>& rows = layer.menu().rows;
  const int whole_game = static_cast<int>(rows.size()) - 2;
  int first = layer.cursor();
  while (first > 0 && rows[first].look.section.empty()) --first;
  std::vector<int> shown;
  for (int index = first;
       index < whole_game && (index == first || rows[index].look.section.empty()); ++index)
    shown.push_back(index);
  shown.insert(shown.end(), {whole_game, whole_game + 1});
  return shown;
}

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

void draw_beside_board(const DrawContext& context, const app::MenuLayer& layer) {
  const Brush& brush = context.brush;
  const std::vector<app::Row>& rows = layer.menu().rows;
  auto [board, column] = split_body_for_board(context);
  context.painter().draw_board(brush, context.controller.scene(), board);

  const std::vector<int> shown = shown_cards(layer);
  const app::RowLook& owner = rows[shown.front()].look;
  const int cards = static_cast<int>(shown.size());
  column = column.inset(1, 0);
  int text_rows = 0;
  for (const app::Row& row : rows)
    text_rows = std::max(text_rows, brush.rows_for(row.help, column.width - 2));
  const int needed = 2 + cards + text_rows;
  const int padding = needed + cards + 2 <= column.height ? 1 : 0;
  const int spare = column.height - needed - cards - 1;
  if (spare >= portrait_size.rows) {
    const int face =
        portrait_size.rows * face_scale(brush, {column.width, std::min(spare, column.height / 3)});
    draw_face(brush, column.cut_top(face), owner.portrait, brush.palette.text);
  }
  brush.line(column.cut_top(2), owner.section, brush.palette.key, Align::centre);
  for (const int index : shown) draw_coach_card(brush, layer, index, padding, column);
}

/// The cards are tabs, over the chosen one's sentence and the choices that its player had.
void draw_under_board(const DrawContext& context, const app::MenuLayer& layer) {
  constexpr int min_choices_rows = 3;
  const Brush& brush = context.brush;
  const std::vector<app::Row>& rows = layer.menu().rows;
  const SeatViews seat_views(context);
  Rect rest = context.body();
  const Rect board = rest.cut_top(seat_views.painter.full_width_rows(rest.size()));
  seat_views.painter.draw_board(brush, seat_views.scene, board);
  draw_corner_seats(seat_views, board);

  draw_buttons(brush, layer, shown_cards(layer), rest.cut_top(1));
  brush.canvas.add_hotspot(rest, controller::pick(layer.cursor()));
  const Phrase& text = rows[layer.cursor()].help;
  const Rect sentence =
      rest.cut_top(brush.rows_for(text, rest.width - 2) + (rest.height > 9 ? 2 : 0));
  brush.canvas.fill(sentence, brush.palette.card);
  brush.paragraph(sentence.centred(rest.width - 2, brush.rows_for(text, rest.width - 2)), text,
                  brush.palette.strong, Align::centre);
  if (rest.height >= min_choices_rows)
    seat_views.painter.draw_choices(brush, context.controller.scene_of_choice(), rest.inset(1, 0));
}

}  // namespace

void draw_coach_cards(const DrawContext& context, const app::MenuLayer& layer) {
  draw_title_bar(context, context.app().game_module().narrator.title(), layer.menu().title);
  const bool is_full_width = context.painter().full_width_rows(context.body().size()) > 0;
  is_full_width ? draw_under_board(context, layer) : draw_beside_board(context, layer);
}

}  // namespace slidestop::view
