#pragma once

#include <memory>
#include <vector>

#include "cantstop/network/weights.hpp"
#include "cantstop/solver/turn.hpp"
#include "cantstop/solver/turn_solver.hpp"
#include "rules/cantstop/state.hpp"

namespace slidestop::cantstop {

/// A choice and its value to the mover: the chance of winning or, in a game for one, the turns
/// left with this one.
struct RatedAction {
  Action action;
  double value = 0;
};

/// How much worse a legal action is than the first of a state's options. A roll's dice are ignored.
double loss_of(const std::vector<RatedAction>& options, Action action);

/// Puts the turn solver's answers in terms of the rules. Every state must be an unfinished game.
class Evaluator {
 public:
  explicit Evaluator(std::string_view weights = built_in_weights()) : weights_(weights) {}

  /// Every legal choice but resigning, best first. `blend` is the share, from 0 to 1, of the
  /// network that learned against weaker players. With none, the values are true among equals.
  std::vector<RatedAction> options(const State& state, float blend = 0);

  /// The value to each player of a state whose best option has `value`.
  std::vector<double> values_by_player(const State& state, double value);

  /// It serves that situation until the next call of any of these functions.
  TurnSolver& solver_for(const Situation& situation, float blend = 0);

 private:
  std::string_view weights_;
  std::unique_ptr<TurnSolver> solver_;  ///< Made at first use.
};

}  // namespace slidestop::cantstop
