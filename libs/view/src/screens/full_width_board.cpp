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
  const auto& prompt = seat_views.panel.prompt;
  const Phrase headline = prompt ? prompt->title : seat_views.headline(band.width - 2);
  const Style style = draw_headline(seat_views, headline, band);
  band.cut_left(width_of(brush, headline) + 3);
  if (button) {
    brush.button(band.cut_right(width_of(brush, button->label) + 4), *button);
    return;
  }
  const Phrase status = seat_views.painter.turn_status(seat_views.scene);
  if (width_of(brush, status) < band.width)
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

/// One row: what just happened, or else as many of the last turns as fit.
void draw_news(const SeatViews& seat_views, bool has_shown_speech, Rect row) {
  const Brush& brush = seat_views.brush;
  const controller::SidePanel& panel = seat_views.panel;
  if (!panel.happened.empty()) {
    brush.paragraph(row.inset(1, 0), panel.happened, brush.palette.strong, Align::centre);
    return;
  }
  if (panel.speech && !has_shown_speech && panel.speech->is_fresh)
    return draw_log(seat_views, {}, row);
  const int turns =
      std::min(static_cast<int>(panel.log.size()), std::max(1, seat_views.count() - 1));
  for (int turn = 0; turn < turns && row.height > 0; ++turn) {
    const controller::LogLine& line = panel.log[turn];
    if (width_of(brush, line.text) + 3 > row.width) return;
    brush.line(row.cut_left(3), seat_views.marks[line.player], seat_views.inks(line.player).name);
    brush.line(row.cut_left(width_of(brush, line.text) + 1), line.text, brush.palette.faint);
  }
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
  const bool has_shown_speech = draw_corner_seats(seat_views, board);
  draw_celebration(seat_views, board);

  // Rows go first to the note, then to the choices, and last to the news.
  const std::optional<Button> button = continue_button(context, scene);
  const bool has_ended = button && !scene.lingers;
  const int note_rows = panel.prompt ? 0 : remark_height(brush, panel.note.text, rest.width);
  if (note_rows + min_choices_rows < rest.height)
    draw_band(seat_views, has_ended ? std::nullopt : button, rest.cut_top(1));
  if (panel.prompt) return draw_question(seat_views, *panel.prompt, rest);
  const int shown_rows = std::min(note_rows, rest.height - min_choices_rows);
  draw_remark(brush, panel.note,
              panel.is_exercise ? rest.cut_top(shown_rows) : rest.cut_bottom(shown_rows));

  if (has_ended) {
    const int news_rows = panel.is_exercise ? 0 : brush.rows_for(panel.happened, rest.width - 2);
    rest = rest.centred(rest.width, std::min(rest.height, news_rows + 3));
    draw_news(seat_views, has_shown_speech, rest.cut_top(std::min(news_rows, rest.height - 1)));
    brush.button(rest.centred(width_of(brush, button->label) + 4, rest.height >= 3 ? 3 : 1),
                 *button);
    return;
  }
  const int choices_rows =
      seat_views.painter.choices_height(brush, scene, {rest.width - 2, rest.height});
  const Rect choices = rest.cut_top(note_rows > 0 ? rest.height : choices_rows);
  seat_views.painter.draw_choices(brush, scene, choices.inset(1, 0));
  draw_news(seat_views, has_shown_speech, rest);
  if (button) brush.canvas.add_hotspot(context.body(), *button->click);
}

}  // namespace slidestop::view
