#include "appraiser.hpp"

#include <algorithm>
#include <limits>

#include "favourite.hpp"
#include "playout.hpp"

namespace slidestop::cantstop {
namespace {

/// Stands for the gain of a choice that wins for certain, which rounding must not put second.
constexpr double winning_gain = std::numeric_limits<double>::infinity();

/// No estimate comes nearer than this to a certainty, so none is ever shown as one.
constexpr double least_doubt = 0.001;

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
  if (gain == winning_gain || (state.players() > 1 && solver.standing().solo())) return 1;
  if (state.players() == 1) return 1 + std::max(-value, least_doubt);
  return std::clamp(value, least_doubt, 1 - least_doubt);
}

}  // namespace

TurnSolver& Appraiser::solver_for(const Turn& turn) {
  if (!solver_) solver_ = std::make_unique<TurnSolver>();
  const Standing& standing = turn.standing;
  solver_->start(standing, built_in_network(standing),
                 opponents_ == Opponents::weaker ? favourites_opinion(built_in_weights(), standing)
                                                 : std::nullopt);
  return *solver_;
}

std::vector<Option> Appraiser::options(const State& state) {
  const Turn turn(state);
  TurnSolver& solver = solver_for(turn);
  std::vector<Option> options;
  for (const Action& action : legal_actions(state)) {
    if (!std::holds_alternative<Resign>(action)) {
      options.push_back({action, gain_of(solver, turn, action)});
    }
  }
  // Rolling is listed first and so wins a tie, which keeps a player from passing for ever.
  std::ranges::stable_sort(options, std::greater{}, &Option::value);
  for (Option& option : options) option.value = value_of_gain(state, solver, option.value);
  return options;
}

std::vector<double> Appraiser::values_by_player(const State& state, double value) {
  constexpr int playouts = 48;
  const Turn turn(state);
  std::vector<double> by_player(state.players());
  if (!turn.standing.solo()) {
    Random same_dice_every_time(0);
    Values shares = values_in_turn(solver_for(turn), turn.climb, 0, playouts, same_dice_every_time);
    shares[turn.standing.mover] = 0;
    double total = 0;
    for (const float share : shares) total += share;
    for (std::size_t seat = 0; seat < turn.standing.seats; ++seat) {
      by_player[turn.player_in_seat[seat]] = (1 - value) * shares[seat] / total;
    }
  }
  by_player[state.turn()] = value;
  return by_player;
}

}  // namespace slidestop::cantstop
