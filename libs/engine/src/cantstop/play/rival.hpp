#pragma once

#include <cstdint>
#include <memory>

#include "cantstop/solver/turn.hpp"
#include "cantstop/solver/turn_solver.hpp"
#include "play_style.hpp"

namespace slidestop::cantstop {

/// Plays in a rival's style: takes the best-looking of the plays that it notices. Never resigns,
/// passes a turn or misses a win.
class Rival {
 public:
  /// The state must be an unfinished game. The seed decides which plays go unnoticed.
  Action choose(const State& state, const PlayStyle& style, std::uint64_t seed);

  /// Plays a whole turn in the same way. Returns the towers at the stop, or all zeros after a bust.
  Heights play_out_turn(const Turn& turn, const PlayStyle& style, std::uint64_t seed, Random& dice);

 private:
  std::size_t pick(const Turn& turn, const TowerPaths::Choices& choices, const PlayStyle& style,
                   std::uint64_t seed);
  double expected_value(const Turn& turn, const Climb& climb, const PlayStyle& style);
  bool stops(const Turn& turn, const Climb& climb, const PlayStyle& style);

  /// Starts the solver on the turn with the opponents removed, and returns `climb` in that turn.
  Climb start_solo(const Turn& turn, const Climb& climb);

  std::unique_ptr<TurnSolver> solver_;  ///< Made at first use.
};

}  // namespace slidestop::cantstop
