#include "evaluator.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "cantstop/solver/playout.hpp"

namespace slidestop::cantstop {
namespace {

/// The gain of a certain win. Infinite, so that rounding cannot rank it second.
constexpr double winning_gain = std::numeric_limits<double>::infinity();

/// Estimates stay this far from 0 and 1, so that none is shown as a certainty.
constexpr double certainty_margin = 0.001;

double gain_of(TurnSolver& solver, const Turn& turn, const Action& action) {
  if (std::holds_alternative<Roll>(action)) return solver.roll_gain(turn.climb);
  const auto* play = std::get_if<Play>(&action);
  const Climb reached = play != nullptr ? turn.after(*play) : turn.climb;
  if (turn.wins(reached)) return winning_gain;
  return play != nullptr ? solver.gain(reached) : solver.stop_gain(reached);
}

double value_of_gain(const State& state, const TurnSolver& solver, double gain) {
  const double value = solver.bust_value() + gain;
  // The last player left cannot lose. The gains still rank their choices, by the turns to go.
  if (gain == winning_gain || (state.players() > 1 && solver.situation().solo())) return 1;
  if (state.players() == 1) return 1 + std::max(-value, certainty_margin);
  return std::clamp(value, certainty_margin, 1 - certainty_margin);
}

}  // namespace

double loss_of(const std::vector<RatedAction>& options, const Action& action) {
  const bool rolls = std::holds_alternative<Roll>(action);
  for (const RatedAction& option : options) {
    const bool is_chosen =
        rolls ? std::holds_alternative<Roll>(option.action) : option.action == action;
    if (is_chosen) return std::abs(options.front().value - option.value);
  }
  return options.front().value;  // Resigning loses the whole value.
}

TurnSolver& Evaluator::solver_for(const Situation& situation, float blend) {
  if (!solver_) solver_ = std::make_unique<TurnSolver>();
  std::optional<SecondNetwork> second;
  if (blend > 0) second = SecondNetwork{network_in(weights_, situation, Opponents::weaker), blend};
  solver_->start(situation, network_in(weights_, situation, Opponents::equal), second);
  return *solver_;
}

std::vector<RatedAction> Evaluator::options(const State& state, float blend) {
  const Turn turn(state);
  TurnSolver& solver = solver_for(turn.situation, blend);
  std::vector<RatedAction> options;
  for (const Action& action : legal_actions(state)) {
    if (!std::holds_alternative<Resign>(action)) {
      options.push_back({action, gain_of(solver, turn, action)});
    }
  }
  // Rolling is listed first and so wins a tie, which keeps a player from passing for ever.
  std::ranges::stable_sort(options, std::greater{}, &RatedAction::value);
  for (RatedAction& option : options) option.value = value_of_gain(state, solver, option.value);
  return options;
}

std::vector<double> Evaluator::values_by_player(const State& state, double value) {
  constexpr int playouts = 48;
  const Turn turn(state);
  std::vector<double> by_player(state.players());
  if (!turn.situation.solo()) {
    Random fixed_dice(0);
    Values shares = values_in_turn(solver_for(turn.situation), turn.climb, 0, playouts, fixed_dice);
    shares[turn.situation.mover] = 0;
    double total = 0;
    for (const float share : shares) total += share;
    for (std::size_t seat = 0; seat < turn.situation.seats; ++seat) {
      by_player[turn.player_in_seat[seat]] = (1 - value) * shares[seat] / total;
    }
  }
  by_player[state.turn()] = value;
  return by_player;
}

}  // namespace slidestop::cantstop
