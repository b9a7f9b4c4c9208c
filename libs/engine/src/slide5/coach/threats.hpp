#pragma once

#include <optional>

#include "slide5/board.hpp"

// What a player can be shown on the board: lines of chips, and wins that are a few moves away.

namespace slidestop::slide5 {

/// Wins that are further away than this, both sides' moves counted, are not called threats.
inline constexpr int threat_horizon = 7;

/// The winner's own moves, in a win of so many moves that begins with one of them. A five that the
/// loser has to hand over at the end counts as one.
constexpr int own_moves(int moves) { return moves / 2 + 1; }

/// How the side to move wins soonest.
struct Attack {
  int lane = 0;
  int moves = 0;    ///< Both sides' counted.
  Cells lines = 0;  ///< Those that it threatens or, failing that, where it ends in five.
  bool is_fork = false;
};

std::optional<Attack> quickest_attack(Board board, int horizon);

/// The attack that begins with a move which is known to win in exactly so many.
Attack attack_from(Board board, int lane, int moves);

/// The lines in which the side to move can win at once.
Cells fives_within_reach(Board board);

/// The lines that have `length` of the chips or more now and did not before. Empty unless there are
/// more such lines than there were, for a line that has only moved is no gain.
Cells lines_gained(Cells before, Cells now, int length);

}  // namespace slidestop::slide5
