#pragma once

#include <vector>

#include "base/random.hpp"
#include "cantstop/network/weights.hpp"
#include "learner.hpp"

namespace slidestop::cantstop {

/// Games of random play, at least so many turns in all, each turn labelled with how its game ended.
/// Self-play from nothing learns slowly that progress is worth keeping; these games show it at
/// once.
std::vector<Sample> random_play(const NetworkKind& kind, std::size_t turns, Random& random);

/// Plays games until at least so many turns have been solved. Among equals the network takes every
/// seat; otherwise it takes one, and `hard` the rest.
std::vector<Sample> self_play(const NetworkKind& kind, Opponents opponents, const Network& network,
                              std::size_t turns, Random random);

}  // namespace slidestop::cantstop
