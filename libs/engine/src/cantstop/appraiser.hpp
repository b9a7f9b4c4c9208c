#pragma once

#include <memory>
#include <vector>

#include "rules/cantstop/game_master.hpp"
#include "turn.hpp"
#include "turn_solver.hpp"
#include "weights.hpp"

namespace slidestop::cantstop {

/// A choice and its value to the mover: the chance of winning or, in a game for one, the turns
/// left with this one.
struct Option {
  Action action;
  double value = 0;
};

/// Puts the turn solver's answers in terms of the rules. Every state must be an unfinished game.
class Appraiser {
 public:
  explicit Appraiser(Opponents opponents = Opponents::equal) : opponents_(opponents) {}

  /// Every legal choice but resigning, best first.
  std::vector<Option> options(const State& state);

  /// The value to each player of a state whose best option has `value`.
  std::vector<double> values_by_player(const State& state, double value);

 private:
  TurnSolver& solver_for(const Turn& turn);

  Opponents opponents_;
  std::unique_ptr<TurnSolver> solver_;  ///< Made at first use.
};

}  // namespace slidestop::cantstop
