// The screen for stepping through a game, with its review.

#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/cards.hpp"
#include "widgets/charts.hpp"
#include "widgets/side_panel.hpp"

namespace slidestop::view {
namespace {

constexpr int min_chart_height = 7;

void draw_progress(const DrawContext& context, const app::ReplayLayer& replay, Rect rect) {
  const Brush& brush = context.brush;
  if (replay.has_job()) {
    brush.line(rect.cut_top(1), phrase("The coach is looking…"), brush.palette.advice);
    brush.meter(rect, {}, replay.progress(), brush.palette.advice);
  } else {
    const int actions = std::max(1, replay.record().history.size());
    brush.gauge(rect.row(1), 1.0 * replay.index() / actions, brush.palette.faint);
  }
}

}  // namespace

void draw_replay(const DrawContext& context, const app::ReplayLayer& replay) {
  const Brush& brush = context.brush;
  auto [board, column] = split_body_for_board(context);
  const SeatViews seat_views(context);
  const controller::SidePanel& panel = seat_views.panel;
  draw_title_bar(context, context.app().game_module().narrator.title(), panel.caption);
  seat_views.painter.draw_board(brush, seat_views.scene, board);

  const int gap = context.is_spacious() ? 1 : 0;
  const int headline = headline_height(brush, panel.headline, column.width, context.is_spacious());
  const int note = remark_height(brush, panel.note.text, column.width);
  const int happened = remark_height(brush, panel.happened, column.width);
  const int chart =
      std::max(min_chart_height, std::min(column.height / (context.is_spacious() ? 4 : 3),
                                          column.height - headline - note - happened));
  const std::optional<Review>& review = replay.review();
  const Rect bottom = column.cut_bottom(review ? chart : 2).inset(1, 0);
  if (review) {
    draw_review_chart(seat_views, *review, bottom);
  } else {
    draw_progress(context, replay, bottom);
  }

  // Space goes first to the text about the move, then to the choices, and last to the cards.
  const int text_rows = std::max(note + happened + 2 * gap, context.body().height / 5);
  const Size max_choices_size{column.width - 2, context.body().height * 5 / 12};
  int choices = seat_views.painter.choices_height(brush, seat_views.scene, max_choices_size);
  if (headline + choices + std::max(note, context.body().height / 7) + 1 > column.height)
    choices = 0;
  const int cards =
      cards_height(seat_views, {column.width, column.height - headline - choices - text_rows});
  draw_cards(seat_views, column.cut_top(cards));
  draw_headline(seat_views, panel.headline, column.cut_top(headline));
  if (choices > 0) {
    seat_views.painter.draw_choices(brush, seat_views.scene, column.cut_top(choices).inset(1, 0));
  }
  const bool shows_happened = happened > 0 && happened + note + gap <= column.height;
  if (shows_happened) {
    brush.paragraph(column.cut_top(happened + gap).inset(1, 0), panel.happened, brush.palette.text);
  }
  draw_remark(brush, panel.note, column.cut_top(note));
  draw_log(seat_views, {.happened = shows_happened}, column.inset(0, 1));
}

}  // namespace slidestop::view
