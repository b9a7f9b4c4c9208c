#pragma once

#include <memory>

#include "engine/engine.hpp"
#include "evaluator.hpp"
#include "what_if.hpp"

namespace slidestop::cantstop {

/// Gives advice, with reasons, on unfinished games. Assumes that all players are equally strong.
class Coach {
 public:
  explicit Coach(Evaluator& evaluator) : evaluator_(evaluator) {}

  [[nodiscard]] Evaluator& evaluator() const { return evaluator_; }

  Analysis analyse(const State& state);
  Tip tip(const State& state);
  Reasons hint(const State& state);

  /// Compares a legal action with the best one. A roll's dice are ignored.
  Judgement judge(const State& state, Action action);

 private:
  /// Why `best` is better than `other`.
  std::vector<Claim> compare(const State& state, const Action& best, const Action& other);
  WhatIf what_if(const Turn& turn);

  Evaluator& evaluator_;
  std::unique_ptr<TurnSolver> scratch_solver_;  ///< Made at first use.
};

}  // namespace slidestop::cantstop
