// The screen on which a game is played.

#include "app/boards/board.hpp"

#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/cards.hpp"
#include "widgets/celebration.hpp"
#include "widgets/menu.hpp"
#include "widgets/portraits.hpp"
#include "widgets/side_panel.hpp"

namespace slidestop::view {
namespace {

/// How many rows each part of the column has, from the top. The log has what is left.
struct Rows {
  int cards = 0;
  int headline = 0;
  int task = 0;
  int choices = 0;
  int happened = 0;
  int note = 0;
  int notation = 0;
  int prompt = 0;
};

/// The key that goes on after a bust or at the end, when there are no choices to show it.
const controller::Binding* key_to_go_on(const Frame& frame, const controller::Scene& scene) {
  const auto* const board = dynamic_cast<app::BoardLayer*>(&frame.app().layers().top());
  if (board == nullptr || scene.is_moving() || !(scene.lingers || board->session().is_over()))
    return nullptr;
  for (const controller::Binding& binding : frame.controller.bindings()) {
    if (binding.keys.starts_with(controller::key::enter) && !binding.brief.empty()) return &binding;
  }
  return nullptr;
}

/// It keeps its room for a short sentence too, so that the choices under it seldom move.
int task_height(const Frame& frame, const controller::SidePanel& panel, int columns) {
  return std::max(frame.is_roomy() ? 3 : 4, remark_height(frame.brush, panel.note.text, columns)) +
         (frame.is_roomy() ? 2 : 0);
}

/// The board's cards and choices stay where they are while the words under them come and go. Only
/// words that would not fit otherwise make the cards smaller.
Rows share_column(const Frame& frame, const SeatViews& seat_views, Rect column) {
  const Brush& brush = frame.brush;
  const controller::SidePanel& panel = seat_views.panel;
  const bool airy = frame.is_roomy();
  const Size most_for_choices{column.width - 2, frame.body().height * 5 / 12};
  Rows rows{.headline = headline_height(brush, panel.headline, column.width, airy),
            .task = panel.is_exercise ? task_height(frame, panel, column.width) : 0,
            .choices = panel.prompt ? question_height(brush, *panel.prompt, column.width)
                                    : seat_views.painter.choices_height(brush, seat_views.scene,
                                                                        most_for_choices),
            .happened = panel.prompt ? 0 : remark_height(brush, panel.happened, column.width),
            .note = panel.is_exercise ? 0 : remark_height(brush, panel.note.text, column.width),
            .notation = remark_height(brush, panel.notation, column.width),
            .prompt = key_to_go_on(frame, seat_views.scene) == nullptr ? 0 : 1};
  // A lesson or a puzzle that is done leaves a board on which nobody is going to move.
  if (panel.is_exercise && rows.prompt > 0 && !seat_views.scene.lingers) rows.choices = 0;
  const int rest = column.height - rows.headline - rows.task - rows.choices - (airy ? 2 : 0);
  const int names = (seat_views.count() + 1) / 2;
  if (rows.note + rows.notation + rows.happened + rows.prompt > rest - names) rows.happened = 0;
  if (rows.note + rows.notation > rest) rows.notation = 0;
  const int words = std::max(rows.happened + rows.note + rows.notation + rows.prompt,
                             panel.is_exercise ? 1 : column.height / 6);
  rows.cards = cards_height(seat_views, {column.width, rest - words});
  return rows;
}

void draw_column(const Frame& frame, const SeatViews& seat_views, Rect column) {
  const Brush& brush = frame.brush;
  const controller::SidePanel& panel = seat_views.panel;
  const Rows rows = share_column(frame, seat_views, column);
  const bool has_spoken = draw_cards(seat_views, column.cut_top(rows.cards));
  draw_headline(seat_views, panel.headline, column.cut_top(rows.headline));
  draw_remark(brush, panel.note, column.cut_top(rows.task));
  const Rect choices = column.cut_top(rows.choices);
  if (panel.prompt) {
    draw_question(seat_views, *panel.prompt, choices);
  } else if (choices.height > 0) {
    seat_views.painter.draw_choices(brush, seat_views.scene, choices.inset(1, 0));
  }

  int spare = column.height - rows.happened - rows.note - rows.notation - rows.prompt;
  const auto next = [&](int height) {
    if (height > 0 && spare > (frame.is_roomy() ? 0 : 2)) spare -= column.cut_top(1).height;
    return column.cut_top(height);
  };
  brush.paragraph(next(rows.happened).inset(1, 0), panel.happened, brush.palette.strong);
  draw_remark(brush, panel.note, next(rows.note));
  if (const controller::Binding* const key = key_to_go_on(frame, seat_views.scene)) {
    brush.button(next(rows.prompt).inset(1, 0),
                 {.label = phrase("{key}: {does}", {{"key", key->label}, {"does", key->brief}}),
                  .selected = true,
                  .click = controller::click_on_key(controller::key::enter)});
  }
  brush.paragraph(next(rows.notation).inset(1, 0), panel.notation, brush.palette.faint);
  // Right under the button, lines of the log would look like more things to choose.
  if (rows.prompt > 0) column.cut_top(1);
  draw_log(seat_views, {has_spoken, rows.happened > 0}, next(column.height));
}

void draw_table(const Frame& frame, const SeatViews& seat_views, Rect board) {
  draw_title_bar(frame, frame.app().game_module().narrator.title(), seat_views.panel.caption);
  draw_score(seat_views);
  seat_views.painter.draw_board(frame.brush, seat_views.scene, board);
  draw_celebration(seat_views, board);
}

}  // namespace

void draw_board_screen(const Frame& frame) {
  const auto [board, column] = board_halves_of(frame);
  const SeatViews seat_views(frame, board.size());
  draw_table(frame, seat_views, board);
  draw_column(frame, seat_views, column);
}

void draw_ending(const Frame& frame, const app::MenuLayer& ending) {
  auto [board, column] = board_halves_of(frame);
  const SeatViews seat_views(frame, board.size());
  draw_table(frame, seat_views, board);
  frame.brush.canvas.clear_hotspots();

  const app::Menu& menu = ending.menu();
  const int headline = headline_height(frame.brush, menu.title, column.width, frame.is_roomy());
  const int tight = menu_height(frame.brush, menu, column.width - 2, false) + 1;
  const int cards = cards_height(seat_views, {column.width, column.height - headline - tight});
  const bool has_spoken = draw_cards(seat_views, column.cut_top(cards));
  draw_headline(seat_views, menu.title, column.cut_top(headline));
  if (!frame.is_roomy() && column.height >= tight) column.cut_top(1);
  const int airy = menu_height(frame.brush, menu, column.width - 2, true);
  draw_menu(frame.brush, ending, column.cut_top(airy).inset(1, 0));
  const std::string& offered = menu.rows.front().look.portrait;
  if (!offered.empty() && column.height > portrait_size.rows) {
    column.cut_top(1);
    const int rows = portrait_size.rows * std::min(2, face_scale(column.size()));
    draw_face(frame.brush, column.cut_top(rows), offered, frame.brush.palette.text);
  }
  column.cut_top(1);
  draw_log(seat_views, {.speech = has_spoken}, column);
}

}  // namespace slidestop::view
