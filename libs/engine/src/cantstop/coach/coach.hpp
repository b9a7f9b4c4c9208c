#pragma once

#include <memory>

#include "appraiser.hpp"
#include "engine/engine.hpp"
#include "what_if.hpp"

namespace slidestop::cantstop {

/// Gives advice, with its reasons, on unfinished games. It supposes that all the players are
/// equals.
class Coach {
 public:
  explicit Coach(Appraiser& appraiser) : appraiser_(appraiser) {}

  [[nodiscard]] Appraiser& appraiser() const { return appraiser_; }

  Analysis analyse(const State& state);
  Tip tip(const State& state);
  Reasons hint(const State& state);

  /// Holds a legal action against the best one. A roll's dice are ignored.
  Judgement judge(const State& state, Action action);

 private:
  /// Why `best` is better than `other`.
  std::vector<Claim> compare(const State& state, const Action& best, const Action& other);
  WhatIf what_if(const Turn& turn);

  Appraiser& appraiser_;
  std::unique_ptr<TurnSolver> spare_solver_;  ///< Made at first use.
};

}  // namespace slidestop::cantstop
