#pragma once

#include "base/random.hpp"
#include "cantstop/solver/tower_paths.hpp"
#include "rules/cantstop/state.hpp"
#include "rules/seat.hpp"

// The levels below master. Each takes an unfinished game, never resigns, and never passes a turn.

namespace slidestop::cantstop {

/// What a level's random choice depends on, besides the position. Mixing all three lets callers
/// reuse one seed for any number of decisions.
struct DecisionSeed {
  std::uint64_t seed = 0;
  int actions = 0;  ///< Taken so far.

  /// This takes longer than the rest of a decision, so ask only where there is a choice.
  Random generator(const State& state) const;
};

Action choose_at_random(const State& state, DecisionSeed seed);

/// Usually prefers two steps to one, ignores the odds, and stops at random.
Action choose_like_a_beginner(const State& state, DecisionSeed seed);

/// Michael Keller's Rule of 28.
Action choose_by_rule_of_28(const State& state);

/// The strategy that James Glenn evolved from the Rule of 28.
Action choose_like_glenn(const State& state);

/// Plays a whole turn as `medium` or `hard`, with random dice. Returns the towers at the stop, or
/// all zeros after a bust. Ties between plays may break differently from a real game.
Heights play_out_by_rule(Level level, const Situation& situation, const TowerPaths& paths,
                         Random& random);

}  // namespace slidestop::cantstop
