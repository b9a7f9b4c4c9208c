#pragma once

#include <optional>
#include <vector>

#include "cantstop/coach/evaluator.hpp"
#include "rules/history.hpp"

namespace slidestop::cantstop {

/// Plays the best move against the opponents that this game has shown.
///
/// Among equals a long shot does well to gamble, but the favourite can wait for the others'
/// mistakes. So master begins with the coach's first choice, and leans toward the network that
/// learned against `hard` as far as its opponents are seen to slip as much as `hard` does.
class Master {
 public:
  explicit Master(Evaluator& evaluator) : evaluator_(evaluator) {}

  /// The history must be of an unfinished game. Nothing else affects the answer.
  Action choose(const History& history);

  /// From 0, if the opponents of the player to move have not slipped, to 1.
  float blend(const History& history);

 private:
  /// What one or more decisions show of a player.
  struct LossTally {
    double lost = 0;    ///< In winning chance.
    double weight = 0;  ///< 1 for a decision in an even game, and less as it becomes one-sided.
  };

  /// One decision is judged once, however often it is asked about.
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
