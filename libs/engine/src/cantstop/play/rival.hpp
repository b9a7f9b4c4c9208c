#pragma once

#include <cstdint>
#include <memory>

#include "cantstop/solver/turn.hpp"
#include "cantstop/solver/turn_solver.hpp"
#include "play_style.hpp"

namespace slidestop::cantstop {

/// Plays in a rival's style. It takes what looks best of the plays that it notices, and never
/// resigns, passes a turn or misses a win.
class Rival {
 public:
  /// The state must be an unfinished game. The seed decides which plays go unnoticed.
  Action choose(const State& state, const PlayStyle& style, std::uint64_t seed);

  /// A whole turn, chosen in the same way: the towers at the stop, or none after a bust.
  Heights play_out_turn(const Turn& turn, const PlayStyle& style, std::uint64_t seed, Random& dice);

 private:
  std::size_t pick(const Turn& turn, const TowerPaths::Choices& choices, const PlayStyle& style,
                   std::uint64_t seed);
  double expected_value(const Turn& turn, const Climb& climb, const PlayStyle& style);
  bool stops(const Turn& turn, const Climb& climb, const PlayStyle& style);

  /// Sets the solver to the turn without its opponents, and gives the same point of that turn.
  Climb start_solo(const Turn& turn, const Climb& climb);

  std::unique_ptr<TurnSolver> solver_;  ///< Made at first use.
};

}  // namespace slidestop::cantstop
