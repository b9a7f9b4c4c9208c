#pragma once

#include <algorithm>
#include <array>
#include <limits>

#include "base/random.hpp"
#include "rules/history.hpp"
#include "slide5/search/prover.hpp"

// What all the levels use to narrow ten moves down to one.

namespace slidestop::slide5 {

/// A player's turn: the board, and how often each move's position has stood before.
struct MoveContext {
  Board board;
  std::array<int, slot_count> repetitions{};
  int last_lane = -1;      ///< The opponent's last move, if there was one.
  bool is_repeat = false;  ///< The opponent played that lane the time before, too.

  /// The history's game must be Slide-5.
  static MoveContext at(const History& history);
};

/// Orders what is known of moves: quick wins, wins, draws and the unknown, losses, quick losses.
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

/// One of the lanes, each as likely as the others.
int pick_lane(LaneSet lanes, Random& random);

}  // namespace slidestop::slide5
