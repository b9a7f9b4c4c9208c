#pragma once

#include <vector>

#include "cantstop/turn_solver.hpp"
#include "cantstop/weights.hpp"
#include "rules/random.hpp"

namespace slidestop::cantstop {

/// A position between turns, and what the network should say of it.
struct Sample {
  Standing standing;
  Values values;
};

/// Games of random play, at least so many turns in all, each turn labelled with how its game ended.
/// Self-play from nothing learns slowly that progress is worth keeping; these games show it at
/// once.
std::vector<Sample> blind_play(const NetworkKind& kind, std::size_t turns, Random& random);

/// Plays games of the network against itself until at least so many turns have been solved.
std::vector<Sample> self_play(const NetworkKind& kind, const Network& network, std::size_t turns,
                              Random random);

}  // namespace slidestop::cantstop
