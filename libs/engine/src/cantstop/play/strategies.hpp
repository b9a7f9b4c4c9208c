#pragma once

#include "base/random.hpp"
#include "cantstop/solver/tower_paths.hpp"
#include "rules/cantstop/state.hpp"
#include "rules/seat.hpp"

// The levels below master. Each takes an unfinished game, never resigns, and never passes a turn.

namespace slidestop::cantstop {

Action choose_at_random(const State& state, Random random);

/// Mostly takes two steps rather than one, pays no heed to the odds, and stops on a whim.
Action choose_like_a_beginner(const State& state, Random random);

/// Michael Keller's Rule of 28.
Action choose_by_rule_of_28(const State& state);

/// The strategy that James Glenn evolved from it.
Action choose_like_glenn(const State& state);

/// A whole turn by `medium` or `hard`, with random dice: the towers at the stop, or none after a
/// bust. Ties between plays may fall the other way.
Heights play_out_by_rule(Level level, const Situation& situation, const TowerPaths& paths,
                         Random& random);

}  // namespace slidestop::cantstop
