#pragma once

#include <vector>

#include "base/random.hpp"
#include "cantstop/network/weights.hpp"
#include "learner.hpp"

namespace slidestop::cantstop {

/// Plays random games for at least `turns` turns, and labels each turn with its game's result.
/// Self-play from random weights is slow to learn that progress is worth keeping, and these games
/// teach that quickly.
std::vector<Sample> random_play(const NetworkKind& kind, std::size_t turns, Random& random);

/// Plays games until at least `turns` turns have been solved. With equal opponents the network
/// takes every seat; otherwise it takes one, and `hard` the rest.
std::vector<Sample> self_play(const NetworkKind& kind, Opponents opponents, const Network& network,
                              std::size_t turns, Random random);

}  // namespace slidestop::cantstop
