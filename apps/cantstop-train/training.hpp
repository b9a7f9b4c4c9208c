#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "cantstop/network/weights.hpp"

namespace slidestop::cantstop {

struct TrainingRun {
  NetworkKind kind;
  Opponents opponents;
  std::uint64_t seed;
  std::size_t turns;                      ///< To solve in self-play.
  std::span<const std::int16_t> start{};  ///< The initial weights, or empty for random ones.
  unsigned threads = 1;                   ///< Changes the time taken, and nothing else.
};

/// Trains one network, and prints its progress.
std::vector<std::int16_t> train(const TrainingRun& run);

}  // namespace slidestop::cantstop
