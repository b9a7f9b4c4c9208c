#include "slide5/table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/narration.hpp"
#include "slide5/board.hpp"
#include "slide5/diamond.hpp"

namespace slidestop::view {
namespace {

using controller::Table;

void draw_small_chip(const Painter& painter, const Scene& scene, int x, int y,
                     std::optional<slide5::Side> side) {
  if (!side) return painter.canvas.put(x, y, U'·', painter.palette.faint);
  painter.canvas.put(x, y, painter.has_pixels() ? chip_glyph(*side) : U"XO"[index_of(*side)],
                     styles_of(painter, scene, index_of(*side)).name);
}

/// The lane laid flat, before and after the move.
void draw_lane_preview(const Painter& painter, const Scene& scene, Rect rect, slide5::Move move) {
  if (rect.height < 2) return;
  const auto& before = std::get<slide5::State>(scene.position());
  const slide5::State after = *slide5::apply(before, move);
  painter.line(rect.row(0), "now", painter.palette.faint);
  painter.line(rect.row(1), "after", painter.palette.faint);
  int x = rect.x + 7;
  for (const int cell : slide5::lane_of(move.slot)) {
    draw_small_chip(painter, scene, x, rect.y, before.chip_at(cell));
    draw_small_chip(painter, scene, x, rect.y + 1, after.chip_at(cell));
    x += 2;
  }
  if (const auto dropped = before.push(move)->dropped) {
    painter.canvas.write(x, rect.y + 1, "→   out", painter.palette.faint);
    draw_small_chip(painter, scene, x + 2, rect.y + 1, dropped);
  }
}

void draw_slot_values(const Painter& painter, Flow& flow, const controller::Note& note) {
  const Rect rect = flow.take(slide5::lane_length);
  for (const Choice& choice : note.values) {
    const int slot = std::get<slide5::Move>(choice.action).slot;
    const int row = (slot - 1) % slide5::lane_length;
    if (row >= rect.height) continue;
    const int x = rect.x + (slot > slide5::lane_length ? rect.width / 2 : 0);
    const bool is_best = choice.action == note.marked;
    painter.line(
        {x, rect.y + row, rect.width / 2 + 1, 1},
        fmt::format("{:>{}}: {}", slot, x == rect.x ? 1 : 2, value_words(choice, Scale::chance)),
        is_best ? painter.palette.advice.in_bold() : Style{});
  }
  if (std::ranges::any_of(note.values, [](const Choice& choice) { return !choice.proof; })) {
    flow.say("~ guesses your chance to win.", painter.palette.faint);
  }
  if (std::ranges::any_of(
          note.values, [](const Choice& choice) { return choice.proof && choice.proof->moves; })) {
    flow.say("\"in 3\" means in 3 turns.", painter.palette.faint);
  }
}

void draw_last_moves(const Painter& painter, const Scene& scene, Flow& flow) {
  const int shown = std::min({scene.index, flow.rest().height - 1, 8});
  if (shown < 2) return;
  flow.say("Last moves", painter.palette.faint);
  const History& history = scene.record.history;
  for (int index = scene.index - shown; index < scene.index; ++index) {
    const Rect line = flow.take(1);
    const Rect number = painter.line(line, fmt::format("{:>3}", index + 1), painter.palette.faint);
    draw_small_chip(painter, scene, number.right() + 1, line.y,
                    std::get<slide5::State>(history.positions()[index]).to_move());
    painter.canvas.write(number.right() + 3, line.y, choice_words(history.actions()[index]), {});
  }
}

void draw_turn(const Painter& painter, const Scene& scene, const Table& table, Flow& flow) {
  const auto& state = std::get<slide5::State>(scene.position());
  flow.say(headline(painter, table),
           styles_of(painter, scene, index_of(state.to_move())).name.in_bold());
  if (table.completed) return;
  flow.say(penalty_notice(state, scene.names()), painter.palette.bad.in_bold());
  if (!table.is_persons_turn() || table.note.shows_values) return;
  const slide5::Move move{table.slot};
  flow.say(foretell(state, move, scene.names()));
  if (flow.rest().height > 2 + rows_needed(table.note.text, flow.rest().width)) {
    draw_lane_preview(painter, scene, flow.take(2), move);
  }
}

}  // namespace

void draw_slide5_table(const Painter& painter, Scene scene, const Table& table) {
  if (table.is_persons_turn() || (table.held && !table.is_over()))
    scene.previewed = slide5::Move{table.slot};
  Flow flow(painter, draw_slide5_board(painter, scene));
  if (!table.note.shows_values) flow.say(scene.last_event(), painter.palette.faint);
  flow.say(both_fives_notice(std::get<slide5::State>(scene.position())));
  flow.gap();
  table.record.is_finished() ? draw_verdict(painter, flow, table)
                             : draw_turn(painter, scene, table, flow);
  flow.gap();
  flow.say(table.note.text, painter.style_of(table.note.tone));
  if (table.note.shows_values && !table.note.values.empty())
    draw_slot_values(painter, flow, table.note);
  flow.gap();
  if (!table.is_over()) flow.say(score_line(table));
  flow.gap();
  if (std::holds_alternative<controller::Contest>(table.purpose))
    draw_last_moves(painter, scene, flow);
  draw_returning_chip(painter, scene);
}

SpareRoom draw_slide5_replay(const Painter& painter, const Scene& scene,
                             const controller::Replay& replay) {
  Flow flow(painter, draw_slide5_board(painter, scene));
  // In a small window an answer needs the whole panel.
  const bool has_chart = replay.review && !(replay.shows_answer && flow.rest().height < 24);
  const Rect chart = flow.take(has_chart ? flow.rest().height * 2 / 5 : 0);
  const Rect summary = flow.take(has_chart ? 3 : 0);
  return {flow.rest(), chart, summary};
}

}  // namespace slidestop::view
