// The screen for stepping through a game, with its review.

#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/cards.hpp"
#include "widgets/charts.hpp"
#include "widgets/side_panel.hpp"

namespace slidestop::view {
namespace {

constexpr int lowest_chart = 7;

void draw_progress(const Frame& frame, const app::ReplayLayer& replay, Rect rect) {
  const Brush& brush = frame.brush;
  if (replay.is_working()) {
    brush.line(rect.cut_top(1), phrase("The coach is looking…"), brush.palette.advice);
    brush.meter(rect, {}, replay.progress(), brush.palette.advice);
  } else {
    const int actions = std::max(1, replay.record().history.size());
    brush.gauge(rect.row(1), 1.0 * replay.index() / actions, brush.palette.faint);
  }
}

}  // namespace

void draw_replay(const Frame& frame, const app::ReplayLayer& replay) {
  const Brush& brush = frame.brush;
  auto [board, column] = board_halves_of(frame);
  const SeatViews seat_views(frame, board.size());
  const controller::SidePanel& panel = seat_views.panel;
  draw_title_bar(frame, frame.app().game_module().narrator.title(), panel.caption);
  seat_views.painter.draw_board(brush, seat_views.scene, board);

  const int gap = frame.is_roomy() ? 1 : 0;
  const int headline = headline_height(brush, panel.headline, column.width, frame.is_roomy());
  const int note = remark_height(brush, panel.note.text, column.width);
  const int happened = remark_height(brush, panel.happened, column.width);
  const int chart = std::max(lowest_chart, std::min(column.height / (frame.is_roomy() ? 4 : 3),
                                                    column.height - headline - note - happened));
  const std::optional<Review>& review = replay.review();
  const Rect bottom = column.cut_bottom(review ? chart : 2).inset(1, 0);
  if (review) {
    draw_review_chart(seat_views, *review, bottom);
  } else {
    draw_progress(frame, replay, bottom);
  }

  // The choices that there were come before faces, but after the words about them.
  const int words = std::max(note + happened + 2 * gap, frame.body().height / 5);
  const Size most_for_choices{column.width - 2, frame.body().height * 5 / 12};
  int choices = seat_views.painter.choices_height(brush, seat_views.scene, most_for_choices);
  if (headline + choices + std::max(note, frame.body().height / 7) + 1 > column.height) choices = 0;
  const int cards =
      cards_height(seat_views, {column.width, column.height - headline - choices - words});
  draw_cards(seat_views, column.cut_top(cards));
  draw_headline(seat_views, panel.headline, column.cut_top(headline));
  if (choices > 0) {
    seat_views.painter.draw_choices(brush, seat_views.scene, column.cut_top(choices).inset(1, 0));
  }
  const bool tells_it = happened > 0 && happened + note + gap <= column.height;
  if (tells_it) {
    brush.paragraph(column.cut_top(happened + gap).inset(1, 0), panel.happened, brush.palette.text);
  }
  draw_remark(brush, panel.note, column.cut_top(note));
  draw_log(seat_views, {.happened = tells_it}, column.inset(0, 1));
}

}  // namespace slidestop::view
