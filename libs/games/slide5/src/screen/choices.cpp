#include "screen/choices.hpp"

#include <algorithm>

#include "rules/narration.hpp"
#include "screen/places.hpp"
#include "screen/strip.hpp"
#include "unwrap.hpp"
#include "words/advice.hpp"

namespace slidestop::slide5::ui {
namespace {

using controller::Scene;
using view::Rect;

constexpr int foretelling_rows = 2;

bool shows_values(const Scene& scene) {
  return scene.advice.shows_values && !scene.advice.study.choices.empty() && !scene.is_moving();
}

Phrase penalty_of(const Scene& scene) {
  if (scene.is_moving()) return {};
  return phrases::penalty_notice(scene.position(), cast_of(scene.record->seats));
}

bool is_drawn(const Choice& choice) {
  return choice.proof && choice.proof->outcome == Proof::Outcome::draw;
}

/// Says what the signs among the values mean.
Phrase legend_of(const Study& study) {
  const auto any = [&](auto test) { return std::ranges::any_of(study.choices, test); };
  if (!study.traps.empty() && any(is_drawn)) {
    return phrase("% is how often the other player then goes wrong.");
  }
  if (any([](const Choice& choice) { return !choice.proof; })) {
    return phrase("~ guesses your chance to win.");
  }
  if (any([](const Choice& choice) { return choice.proof->moves.has_value(); })) {
    return phrase("\"in 3\" means in 3 turns.");
  }
  return {};
}

view::Style style_of(const view::Palette& palette, const Choice& choice) {
  if (!choice.proof || is_drawn(choice)) return palette.text;
  return choice.proof->outcome == Proof::Outcome::win ? palette.good : palette.bad;
}

/// The left slots in one column and the right slots in another.
void write_values(const view::Brush& brush, const Scene& scene, Rect rect) {
  const Study& study = scene.advice.study;
  const int width = std::min(rect.width / 2, 18);
  for (std::size_t index = 0; index < study.choices.size(); ++index) {
    const Choice& choice = study.choices[index];
    const int slot = move_of(choice.action).slot;
    Rect row = Rect{rect.x + (is_left(slot) ? 0 : width), rect.y + (slot - 1) % lane_length, width, 1}
                   .within(rect);
    if (scene.is_open) brush.canvas.add_hotspot(row, controller::pick(slot));
    brush.line(row.cut_left(1), scene.advice.marked == choice.action ? "★" : "", brush.palette.advice);
    const Rect number = row.cut_left(2);
    const view::Style style = scene.cursor == slot ? brush.palette.selected : brush.palette.strong;
    brush.canvas.fill(number, style);
    brush.line(number, std::to_string(slot), style, view::Align::right);
    row.cut_left(1);
    const int end = brush.line(row, wording::short_value(choice, Scale::chance),
                               style_of(brush.palette, choice));
    if (index < study.traps.size() && is_drawn(choice)) {
      row.cut_left(end + 1 - row.x);
      brush.line(row, percentage(study.traps[index]), brush.palette.advice);
    }
  }
}

/// The rows above the preview of a move.
int rows_for_notices(const view::Brush& brush, const Scene& scene, int columns) {
  const auto rows = [&](const Phrase& text) { return text.empty() ? 0 : brush.rows_for(text, columns); };
  const int values = shows_values(scene) ? lane_length + rows(legend_of(scene.advice.study)) : 0;
  return rows(penalty_of(scene)) + values;
}

}  // namespace

int rows_for_choices(const view::Brush& brush, const Scene& scene, view::Size room) {
  const bool is_at_end = scene.shown == scene.record->history.size() && !scene.is_moving();
  if (is_at_end && scene.record->is_finished()) return 0;
  const int notices = rows_for_notices(brush, scene, room.columns);
  const int left = room.rows - notices - foretelling_rows;
  if (left < 2) return std::min(notices, room.rows);
  return notices + foretelling_rows + strip_height(brush, {room.columns, left});
}

void write_choices(const view::Brush& brush, const Scene& scene, Rect rect) {
  const auto say = [&](const Phrase& text, view::Style style) {
    if (!text.empty()) rect.cut_top(brush.paragraph(rect, text, style));
  };
  say(penalty_of(scene), brush.palette.bad.in_bold());
  if (shows_values(scene)) {
    write_values(brush, scene, rect.cut_top(lane_length));
    say(legend_of(scene.advice.study), brush.palette.faint);
  }
  const std::optional<Move> move = previewed_move(scene);
  if (!move || rect.height < foretelling_rows + 2) return;
  const State& state = state_of(scene.position());
  const std::vector<Seat>& seats = scene.record->seats;
  brush.paragraph(rect.cut_top(foretelling_rows), phrases::foretell(state, *move, cast_of(seats)),
                  brush.palette.text);
  draw_strip(brush, rect, state, *move, {seats[0].color, seats[1].color});
}

}  // namespace slidestop::slide5::ui
