#pragma once

#include "slide5/play/move_choice.hpp"

namespace slidestop::slide5 {

/// Stands in for a young child: takes a win, avoids losing next move, and is otherwise random.
inline int play_like_a_child(Board board, Random& random) {
  const Successors next(board);
  if (next.winning() != 0) return pick_lane(next.winning(), random);
  const LaneSet safe =
      lanes_where(next.continuing(), [&](int lane) { return !wins_within(next[lane], 1); });
  return pick_lane(safe != 0 ? safe : all_lanes, random);
}

/// The first player's share of the points, moving first in every other game.
template <typename First, typename Second>
double share_of_points(First first, Second second, int games) {
  Random random(1);
  double points = games / 2.0;
  for (int game = 0; game < games; ++game) {
    Board board;
    for (int move = 0; move < moves_for_draw; ++move) {
      const bool firsts_turn = (game + move) % 2 == 0;
      const int lane = firsts_turn ? first(board, random) : second(board, random);
      const Successors next(board);
      board = next[lane];
      if (has_lane(next.continuing(), lane)) continue;
      points += has_lane(next.winning(), lane) == firsts_turn ? 0.5 : -0.5;
      break;
    }
  }
  return points / games;
}

}  // namespace slidestop::slide5
