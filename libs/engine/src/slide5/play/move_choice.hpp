#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "base/random.hpp"
#include "rules/history.hpp"
#include "slide5/search/prover.hpp"

// Helpers that all the levels use to choose among the ten moves.

namespace slidestop::slide5 {

/// The board and the history that a player needs to choose a move. `repetitions` counts, for each
/// lane, how often the resulting position has occurred.
struct MoveContext {
  Board board;
  std::array<int, slot_count> repetitions{};
  int last_lane = -1;      ///< The opponent's last move, if there was one.
  bool is_repeat = false;  ///< The opponent played that lane the time before, too.

  /// The history's game must be Slide-5.
  static MoveContext at(const History& history);
};

/// A sort key for proofs. From high to low: quick wins, slow wins, draws and unknown results, slow
/// losses, quick losses.
int proof_rank(const std::optional<Proof>& proof);

/// The lanes whose value is within `margin` of the highest.
template <typename Value>
LaneSet best_lanes(LaneSet among, Value value_of, double margin = 0) {
  std::array<double, slot_count> values{};
  for (int lane = 0; lane < slot_count; ++lane) {
    values[lane] = has_lane(among, lane) ? value_of(lane) : std::numeric_limits<double>::lowest();
  }
  const double highest = std::ranges::max(values);
  return lanes_where(among, [&](int lane) { return values[lane] >= highest - margin; });
}

/// The lanes that no proof shows to be worse than another.
LaneSet best_by_proof(const Proofs& proofs, LaneSet among = all_lanes);

/// A uniformly random lane of the set.
int pick_lane(LaneSet lanes, Random& random);

}  // namespace slidestop::slide5
