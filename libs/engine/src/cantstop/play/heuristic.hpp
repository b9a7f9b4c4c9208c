#pragma once

#include "cantstop/solver/turn.hpp"
#include "play_style.hpp"

namespace slidestop::cantstop {

/// Evaluates a turn as a person might: by the share of each column gained, and by how often the
/// towers' columns are rolled. All amounts are in columns.
class Heuristic {
 public:
  Heuristic(const PlayStyle& style, const Turn& turn) : style_(style), turn_(turn) {}

  /// The estimated worth of playing the turn on from `climb`.
  [[nodiscard]] double expected_value(const Climb& climb) const;
  [[nodiscard]] bool should_stop(const Climb& climb) const;

 private:
  [[nodiscard]] double at_stake(const Climb& climb) const;
  [[nodiscard]] double gain_of_a_roll(const Climb& climb) const;

  const PlayStyle& style_;
  const Turn& turn_;
};

}  // namespace slidestop::cantstop
