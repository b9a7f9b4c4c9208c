// The screen for a game whose board takes the whole width, with the choices under it.

#include <algorithm>

#include "base/unicode.hpp"
#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/celebration.hpp"
#include "widgets/corner_seats.hpp"
#include "widgets/side_panel.hpp"

namespace slidestop::view {
namespace {

constexpr int min_choices_rows = 2;

int width_of(const Brush& brush, const Phrase& text) {
  return display_width(brush.translate(text));
}

/// The headline, with the button or else the turn's status on its right.
void draw_band(const SeatViews& seat_views, const std::optional<Button>& button, Rect band) {
  const Brush& brush = seat_views.brush;
  const controller::SidePanel& panel = seat_views.panel;
  const bool lingers = seat_views.scene.lingers;
  const int button_width = button && lingers ? width_of(brush, button->label) + 4 : 0;
  Phrase headline = panel.prompt ? panel.prompt->title : seat_views.headline(band.width - 2);
  if (lingers && width_of(brush, headline + panel.happened) + 2 + button_width <= band.width)
    headline += panel.happened;
  const Style style = draw_headline(seat_views, headline, band);
  band.cut_left(width_of(brush, headline) + 2);
  if (button_width > 0) brush.button(band.cut_right(button_width), *button);
  const Phrase status = seat_views.painter.turn_status(seat_views.scene);
  if (!button && width_of(brush, status) + 2 <= band.width)
    brush.line(band.inset(1, 0), status, style, Align::right);
}

/// The question is on the left, and the replies are on the right.
void draw_question(const SeatViews& seat_views, const app::PromptText& prompt, Rect rect) {
  const Brush& brush = seat_views.brush;
  const app::Remark& note = seat_views.panel.note;
  rect = rect.centred(std::min(rect.width - 2, 110), rect.height);
  int widest = 14;
  for (const auto& reply : prompt.replies) widest = std::max(widest, width_of(brush, reply.label));
  const int note_rows = remark_height(brush, note.text, rect.width - widest - 6);
  const int text_rows = brush.rows_for(prompt.text, rect.width - widest - 6);
  if (rect.height > std::max(3, note_rows + text_rows)) rect.cut_top(1);
  draw_replies(seat_views, prompt, rect.cut_right(widest + 5));
  rect.cut_right(1);
  // The coach's reason says more than the question does.
  if (note_rows + text_rows <= rect.height)
    rect.cut_top(brush.paragraph(rect, prompt.text, brush.palette.text));
  draw_remark(brush, note, rect.cut_top(note_rows));
}

/// How the game was won, over the button that leads on.
void draw_end(const SeatViews& seat_views, const Button& button, Rect rect) {
  const Brush& brush = seat_views.brush;
  const Phrase news = seat_views.panel.is_exercise ? Phrase() : seat_views.panel.happened;
  const int news_rows = brush.rows_for(news, rect.width - 2);
  rect = rect.centred(rect.width - 2, std::min(rect.height, news_rows + 3));
  brush.paragraph(rect.cut_top(std::min(news_rows, rect.height - 1)), news, brush.palette.strong,
                  Align::centre);
  brush.button(rect.centred(width_of(brush, button.label) + 4, rect.height >= 3 ? 3 : 1), button);
}

}  // namespace

void draw_full_width_board(const DrawContext& context) {
  const SeatViews seat_views(context);
  const Brush& brush = context.brush;
  const controller::Scene& scene = seat_views.scene;
  const controller::SidePanel& panel = seat_views.panel;
  Rect rest = context.body();
  const Rect board = rest.cut_top(seat_views.painter.full_width_rows(rest.size()));
  draw_title_bar(context, context.app().game_module().narrator.title(), panel.caption);
  draw_score(seat_views);
  seat_views.painter.draw_board(brush, scene, board);
  draw_corner_seats(seat_views, board);
  draw_celebration(seat_views, board);

  // Rows go first to the note, and then to the choices.
  const std::optional<Button> button = continue_button(context, scene);
  const int note_rows = panel.prompt ? 0 : remark_height(brush, panel.note.text, rest.width);
  if (note_rows + min_choices_rows < rest.height) draw_band(seat_views, button, rest.cut_top(1));
  if (panel.prompt) return draw_question(seat_views, *panel.prompt, rest);
  const int shown_rows = std::min(note_rows, rest.height - min_choices_rows);
  draw_remark(brush, panel.note,
              panel.is_exercise ? rest.cut_top(shown_rows) : rest.cut_bottom(shown_rows));

  if (button && !scene.lingers) return draw_end(seat_views, *button, rest);
  const Rect choices = rest.inset(1, 0);
  seat_views.painter.draw_choices(brush, scene, choices);
  Rect log = seat_views.painter.log_area(scene, choices);
  if (log.height > 2 * (seat_views.count() - 1)) log.cut_top(1);
  if (!panel.is_exercise) draw_log(seat_views, {.speech = true}, log);
  if (button) brush.canvas.add_hotspot(context.body(), *button->click);
}

}  // namespace slidestop::view
