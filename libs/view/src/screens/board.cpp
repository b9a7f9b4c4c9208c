// The screen on which a game is played.

#include "app/boards/board.hpp"

#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/cards.hpp"
#include "widgets/celebration.hpp"
#include "widgets/side_panel.hpp"

namespace slidestop::view {
namespace {

/// The rows of each section of the side panel, from the top. The log gets the rest.
struct SectionHeights {
  int cards = 0;
  int headline = 0;
  int task = 0;
  int choices = 0;
  int happened = 0;
  int note = 0;
  int notation = 0;
  int continue_button = 0;
};

/// Has a minimum height, so that the choices under the task seldom move.
int task_height(const DrawContext& context, const controller::SidePanel& panel, int columns) {
  return std::max(context.is_spacious() ? 3 : 4,
                  remark_height(context.brush, panel.note.text, columns)) +
         (context.is_spacious() ? 2 : 0);
}

/// The cards and choices keep their places as the text under them changes. The cards shrink only
/// for text that would not otherwise fit.
SectionHeights section_heights(const DrawContext& context, const SeatViews& seat_views,
                               Rect column) {
  const Brush& brush = context.brush;
  const controller::SidePanel& panel = seat_views.panel;
  const bool spacious = context.is_spacious();
  const Size max_choices_size{column.width - 2, context.body().height * 5 / 12};
  SectionHeights rows{
      .headline = headline_height(brush, panel.headline, column.width, spacious),
      .task = panel.is_exercise ? task_height(context, panel, column.width) : 0,
      .choices = panel.prompt
                     ? prompt_height(brush, *panel.prompt, column.width)
                     : seat_views.painter.choices_height(brush, seat_views.scene, max_choices_size),
      .happened = panel.prompt ? 0 : remark_height(brush, panel.happened, column.width),
      .note = panel.is_exercise ? 0 : remark_height(brush, panel.note.text, column.width),
      .notation = remark_height(brush, panel.notation, column.width),
      .continue_button = continue_button(context, seat_views.scene) ? 1 : 0};
  // Nobody moves again in a finished lesson or puzzle, so hide the choices.
  if (panel.is_exercise && rows.continue_button > 0 && !seat_views.scene.lingers) rows.choices = 0;
  const int rest = column.height - rows.headline - rows.task - rows.choices - (spacious ? 2 : 0);
  const int name_rows = (seat_views.count() + 1) / 2;
  if (rows.note + rows.notation + rows.happened + rows.continue_button > rest - name_rows)
    rows.happened = 0;
  if (rows.note + rows.notation > rest) rows.notation = 0;
  const int text_rows = std::max(rows.happened + rows.note + rows.notation + rows.continue_button,
                                 panel.is_exercise ? 1 : column.height / 6);
  rows.cards = cards_height(seat_views, {column.width, rest - text_rows});
  return rows;
}

void draw_column(const DrawContext& context, const SeatViews& seat_views, Rect column) {
  const Brush& brush = context.brush;
  const controller::SidePanel& panel = seat_views.panel;
  const SectionHeights rows = section_heights(context, seat_views, column);
  const bool shows_speech = draw_cards(seat_views, column.cut_top(rows.cards));
  draw_headline(seat_views, seat_views.headline(column.width - 2), column.cut_top(rows.headline));
  draw_remark(brush, panel.note, column.cut_top(rows.task));
  const Rect choices = column.cut_top(rows.choices);
  if (panel.prompt) {
    draw_prompt(seat_views, *panel.prompt, choices);
  } else if (choices.height > 0) {
    seat_views.painter.draw_choices(brush, seat_views.scene, choices.inset(1, 0));
  }

  int spare = column.height - rows.happened - rows.note - rows.notation - rows.continue_button;
  const auto next = [&](int height) {
    if (height > 0 && spare > (context.is_spacious() ? 0 : 2)) spare -= column.cut_top(1).height;
    return column.cut_top(height);
  };
  brush.paragraph(next(rows.happened).inset(1, 0), panel.happened, brush.palette.strong);
  draw_remark(brush, panel.note, next(rows.note));
  if (const auto button = continue_button(context, seat_views.scene))
    brush.button(next(rows.continue_button).inset(1, 0), *button);
  brush.paragraph(next(rows.notation).inset(1, 0), panel.notation, brush.palette.faint);
  // Without a gap under the button, the log's lines would look like more choices.
  if (rows.continue_button > 0) column.cut_top(1);
  draw_log(seat_views, {shows_speech, rows.happened > 0}, next(column.height));
}

}  // namespace

std::optional<Button> continue_button(const DrawContext& context, const controller::Scene& scene) {
  const auto* const board = dynamic_cast<app::BoardLayer*>(&context.app().layers().top());
  if (board == nullptr || scene.is_moving() || !(scene.lingers || board->session().is_over()))
    return std::nullopt;
  for (const controller::Binding& key : context.controller.bindings()) {
    if (!key.keys.starts_with(controller::key::enter) || key.brief.empty()) continue;
    const Phrase label = phrase("{key}: {does}", {{"key", key.label}, {"does", key.brief}});
    return Button{.label = label,
                  .selected = true,
                  .click = controller::click_on_key(controller::key::enter)};
  }
  return std::nullopt;
}

void draw_board_screen(const DrawContext& context) {
  const auto* const layer = dynamic_cast<app::BoardLayer*>(&context.app().layers().screen());
  const bool is_analysis = layer != nullptr && layer->is_analysis();
  if (!is_analysis && context.painter().full_width_rows(context.body().size()) > 0)
    return draw_full_width_board(context);
  const auto [board, column] = split_body_for_board(context);
  const SeatViews seat_views(context);
  draw_title_bar(context, context.app().game_module().narrator.title(), seat_views.panel.caption);
  draw_score(seat_views);
  seat_views.painter.draw_board(context.brush, seat_views.scene, board);
  draw_celebration(seat_views, board);
  draw_column(context, seat_views, column);
}

}  // namespace slidestop::view
