#include "cantstop/table.hpp"

#include <algorithm>

#include "cantstop/board.hpp"
#include "cantstop/choices.hpp"
#include "cantstop/dice.hpp"
#include "rules/text.hpp"

namespace slidestop::view {
namespace {

using controller::Table;

std::optional<cantstop::Pairing> pairing_for(const Position& position, const Action& action) {
  for (const auto& option : controller::options_of(std::get<cantstop::State>(position))) {
    if (option.action && action == Action{*option.action}) return option.pairing;
  }
  return std::nullopt;
}

/// The roll that awaits its pairing, the one that bust, or the one that was just played.
void draw_latest_dice(const Painter& painter, const Scene& scene, const CantStopLayout& layout,
                      std::optional<cantstop::Pairing> chosen) {
  std::optional<cantstop::Dice> dice = std::get<cantstop::State>(scene.position()).dice();
  if (dice && scene.is_animating()) {
    constexpr int tumbles = 5;
    return draw_dice(painter, layout,
                     cantstop::nth_roll(scene.index, static_cast<int>(scene.progress * tumbles)));
  }
  if (scene.shows_bust)
    dice = std::get<cantstop::Roll>(std::get<cantstop::Action>(scene.last_action())).dice;
  if (!dice && scene.index > 0) chosen = pairing_for(scene.previous(), scene.last_action());
  if (chosen) return draw_paired_dice(painter, layout, *chosen);
  if (!is_over(scene.position())) draw_dice(painter, layout, dice.value_or(cantstop::Dice{}));
}

void draw_stakes(const Painter& painter, const Scene& scene, Rect line) {
  const auto& state = std::get<cantstop::State>(scene.position());
  if (scene.shows_bust || state.is_over()) return;
  const int x = painter.line(line, "Towers left ", painter.palette.faint).right();
  painter.canvas.fill({x, line.y, cantstop::tower_count, 1}, painter.palette.faint, U'·');
  painter.canvas.fill({x, line.y, state.board().free_towers(), 1}, painter.palette.base.in_bold(),
                      U'▲');
  const int steps = state.board().steps_at_stake();
  if (steps > 0)
    painter.line(line.inset(1, 0), counted(steps, "step") + " at risk", {}, Align::right);
}

void draw_last_event(const Painter& painter, const Scene& scene, Flow& flow) {
  if (scene.index == 0) return;
  const auto& before = std::get<cantstop::State>(scene.previous());
  const bool captured =
      scene.last_action() == Action{cantstop::Stop{}} && !before.board().topped_columns().empty();
  if (!captured)
    return flow.say(scene.last_event(),
                    scene.shows_bust ? painter.palette.bad : painter.palette.faint);
  flow.say("★ " + scene.last_event(), styles_of(painter, scene, before.turn()).name.in_bold());
}

}  // namespace

void draw_cantstop_table(const Painter& painter, Scene scene, const Table& table) {
  const CantStopLayout layout = cantstop_layout(painter);
  const auto& state = std::get<cantstop::State>(table.position());
  std::optional<cantstop::Pairing> chosen;
  if (state.dice() && !scene.is_animating() && (table.is_persons_turn() || table.held)) {
    const controller::Option option = controller::options_of(state).at(table.option);
    chosen = option.pairing;
    scene.previewed = option.action;
  }
  draw_columns(painter, scene, layout);
  draw_latest_dice(painter, scene, layout, chosen);
  draw_stakes(painter, scene, layout.dice.row(layout.dice.height - 1));

  Flow panel(painter, layout.panel);
  panel.take(1);
  draw_players(painter, scene, panel);
  panel.gap();
  const int columns = layout.panel.width;
  if (rows_needed(scene.last_event(), columns) + 1 + rows_needed(table.note.text, columns) <=
      panel.rest().height) {
    draw_last_event(painter, scene, panel);
  }
  panel.gap();
  panel.say(table.note.text, painter.style_of(table.note.tone));
  panel.gap();
  if (!table.is_over()) panel.say(score_line(table), painter.palette.faint);

  Flow lower(painter, {layout.choices.x + 2, layout.choices.y + 1, layout.choices.width - 2,
                       layout.choices.height - 1});
  if (table.record.is_finished()) return draw_verdict(painter, lower, table);
  if (!table.shows_bust) return draw_choices(painter, scene, table, layout.choices);
  draw_bust(painter, scene, layout.choices);
  lower.take(4);
  if (!table.is_over()) {
    lower.say(table.record.seat_to_move().name + " is next." +
                  (table.bust_needs_key() ? " Press any key." : ""),
              Style{}.in_bold());
  }
  painter.canvas.add_hotspot(painter.body(), controller::Pick{});
}

SpareRoom draw_cantstop_replay(const Painter& painter, const Scene& scene,
                               const controller::Replay& replay) {
  const CantStopLayout layout = cantstop_layout(painter);
  draw_columns(painter, scene, layout);
  if (!replay.review) {
    draw_latest_dice(
        painter, scene, layout,
        scene.previewed ? pairing_for(scene.position(), *scene.previewed) : std::nullopt);
  }
  Flow panel(painter, layout.panel);
  draw_players(painter, scene, panel);
  panel.gap();
  return {{layout.choices.x + 2, layout.choices.y, layout.choices.width - 2, layout.choices.height},
          layout.dice,
          panel.rest()};
}

}  // namespace slidestop::view
