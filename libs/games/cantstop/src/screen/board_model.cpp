#include "board_model.hpp"

#include <cmath>

#include "timing.hpp"

namespace slidestop::cantstop::ui {
namespace {

using controller::Scene;

void show_fall(BoardModel& model, double progress) {
  for (ColumnModel& column : model.columns) {
    if (column.tower == 0) continue;
    column.lost_tower = static_cast<int>(column.tower);
    // Squared, so that the fall accelerates.
    const double height = std::lerp(column.tower, 0.5, progress * progress);
    column.tower = progress < 1 ? height : 0;
  }
}

void show_climb(BoardModel& model, const State& after, double progress) {
  for (const Column& reached : after.board().columns()) {
    ColumnModel& column = model[reached.number()];
    if (!reached.has_tower()) continue;
    const double from = std::max({column.tower, column.markers[model.mover], 1.0});
    column.tower = std::lerp(from, reached.tower(), progress);
  }
}

void show_stop(BoardModel& model, double banked, double raised) {
  model.banked = banked;
  for (int number = first_column; number <= last_column; ++number) {
    ColumnModel& column = model[number];
    if (column.tower == 0) continue;
    double& marker = column.markers[model.mover];
    marker = std::lerp(std::max(marker, 1.0), column.tower, banked);
    if (banked < 1) continue;
    column.tower = 0;
    if (marker < column_length(number)) continue;
    column.owner = model.mover;
    column.raised = raised;
  }
}

void show_retreat(BoardModel& model, double progress) {
  for (ColumnModel& column : model.columns) {
    column.tower = 0;
    if (!column.owner) column.markers[model.mover] *= 1 - progress;
  }
}

void show_action(BoardModel& model, const Scene& scene) {
  const Action& action = action_of(scene.last_action());
  if (shows_bust(scene)) {
    show_fall(model, phase_progress(scene, reveal_time, falling_time));
  } else if (std::holds_alternative<Play>(action)) {
    show_climb(model, state_of(scene.position()), scene.progress);
  } else if (std::holds_alternative<Stop>(action)) {
    show_stop(model, phase_progress(scene, 0, banking_time),
              phase_progress(scene, banking_time, flag_time));
  } else if (std::holds_alternative<Resign>(action)) {
    show_retreat(model, scene.progress);
  }
}

/// Highlights only the first reason that names columns: later ones may be about a worse choice.
void light_reasons(BoardModel& model, const Reasons& reasons) {
  for (const slidestop::Claim& reason : reasons) {
    const std::vector<int>& columns = std::get<Claim>(reason).columns;
    for (const int column : columns) model[column].is_lit = true;
    if (!columns.empty()) return;
  }
}

}  // namespace

BoardModel model_of(const Setup& setup) {
  BoardModel model{.mover = setup.turn, .seats = default_seats(Game::cantstop, setup.players)};
  for (int index = 0; index < column_count; ++index) {
    ColumnModel& column = model.columns[index];
    column.tower = setup.towers[index];
    for (int player = 0; player < setup.players; ++player) {
      column.markers[player] = setup.markers[index][player];
      if (setup.markers[index][player] == column_length(index + first_column))
        column.owner = player;
    }
  }
  return model;
}

BoardModel model_of(const Scene& scene) {
  const State& state = shown_state(scene);
  BoardModel model = model_of(state.setup());
  model.seats = scene.record->seats;
  if (is_showing_action(scene)) {
    show_action(model, scene);
    return model;
  }
  if (const auto pairing = pairing_in_view(scene)) preview(model, state, *pairing);
  light_reasons(model, scene.advice.reasons);
  return model;
}

void preview(BoardModel& model, const State& state, const Pairing& pairing) {
  const auto play = pairing.play();
  if (!play) return;
  const Board after = cantstop::apply(state, *play)->board();
  for (const int pair : {1, 0}) {
    if (pairing.steps[pair] != Step::played) continue;
    const int sum = pairing.sums[pair];
    model[sum].target = after.column(sum)->tower();
    model[sum].pair = pair;
  }
}

std::optional<Pairing> pairing_in_view(const Scene& scene) {
  if (!scene.cursor || is_showing_action(scene)) return std::nullopt;
  const std::vector<Offer> offers = offers_of(state_of(scene.position()));
  if (*scene.cursor < 0 || *scene.cursor >= std::ssize(offers)) return std::nullopt;
  return offers[*scene.cursor].pairing;
}

}  // namespace slidestop::cantstop::ui
