#pragma once

#include <optional>

#include "slide5/board.hpp"

// What a player can be shown on the board: lines of chips, and wins that are a few moves away.

namespace slidestop::slide5 {

/// A win counts as a threat only within this many plies.
inline constexpr int threat_horizon = 7;

/// Converts the plies of a win, with the winner to move, to the winner's own moves. A five that the
/// loser is forced to complete for the winner counts as one more.
constexpr int own_moves(int moves) { return moves / 2 + 1; }

/// How the side to move wins soonest.
struct Attack {
  int lane = 0;
  int moves = 0;    ///< In plies.
  Cells lines = 0;  ///< The lines threatened or, if there are none, the final five.
  bool is_fork = false;
};

std::optional<Attack> quickest_attack(Board board, int horizon);

/// The attack that begins with `lane`, which is known to win in exactly `moves` plies.
Attack attack_from(Board board, int lane, int moves);

/// The lines in which the side to move can win at once.
Cells fives_within_reach(Board board);

/// The lines that hold at least `length` chips in `now` but not in `before`. Empty unless the
/// number of such lines has grown, because a line that has only shifted is no gain.
Cells lines_gained(Cells before, Cells now, int length);

}  // namespace slidestop::slide5
