#pragma once

#include <optional>
#include <vector>

#include "cantstop/coach/evaluator.hpp"
#include "rules/history.hpp"

namespace slidestop::cantstop {

/// The master level. It adapts to how well its opponents have played in this game.
///
/// Among equals an underdog does well to gamble, but a stronger player can wait for the others'
/// mistakes. So master starts with the coach's first choice, and blends in the network trained
/// against `hard` as its opponents' error rate approaches that of `hard`.
class Master {
 public:
  explicit Master(Evaluator& evaluator) : evaluator_(evaluator) {}

  /// The history must be of an unfinished game. Nothing else affects the answer.
  Action choose(const History& history);

  /// The share of the network trained against `hard`: from 0, if the mover's opponents have made no
  /// mistakes, to 1.
  float blend(const History& history);

 private:
  /// What a player lost in one or more decisions.
  struct LossTally {
    double lost = 0;    ///< In winning chance.
    double weight = 0;  ///< 1 for a decision in an even game, and less as it becomes one-sided.
  };

  /// Caches the loss of a decision, so that it is measured only once.
  struct CachedLoss {
    State state;
    Action action;
    LossTally tally;
  };

  LossTally loss_at(const History& history, int index);
  LossTally measure_loss(const State& state, const Action& action);

  Evaluator& evaluator_;
  std::vector<std::optional<CachedLoss>> cache_;  ///< By index in the history, modulo its size.
};

}  // namespace slidestop::cantstop
