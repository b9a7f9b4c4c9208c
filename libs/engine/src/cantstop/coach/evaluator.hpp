#pragma once

#include <memory>
#include <vector>

#include "cantstop/network/weights.hpp"
#include "cantstop/solver/turn.hpp"
#include "cantstop/solver/turn_solver.hpp"
#include "rules/cantstop/state.hpp"

namespace slidestop::cantstop {

/// A choice and its value to the mover: the chance of winning or, in a solo game, the turns left
/// including this one.
struct RatedAction {
  Action action;
  double value = 0;
};

/// How much worse a legal action is than the best of `options`. A roll's dice are ignored.
double loss_of(const std::vector<RatedAction>& options, const Action& action);

/// Translates between the rules' states and actions and the turn solver. Every state must be an
/// unfinished game.
class Evaluator {
 public:
  explicit Evaluator(std::string_view weights = built_in_weights()) : weights_(weights) {}

  /// Every legal choice except resigning, best first. `blend` is the share, from 0 to 1, of the
  /// network trained against weaker players. At 0, the values assume equal opponents.
  std::vector<RatedAction> options(const State& state, float blend = 0);

  /// The value to each player of a state whose best option has `value`.
  std::vector<double> values_by_player(const State& state, double value);

  /// The solver stays set to `situation` until the next call of any member function.
  TurnSolver& solver_for(const Situation& situation, float blend = 0);

 private:
  std::string_view weights_;
  std::unique_ptr<TurnSolver> solver_;  ///< Made at first use.
};

}  // namespace slidestop::cantstop
