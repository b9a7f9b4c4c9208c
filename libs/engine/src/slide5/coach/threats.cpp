#include "slide5/coach/threats.hpp"

#include "slide5/search/shortest_win.hpp"

namespace slidestop::slide5 {

Cells fives_within_reach(Board board) {
  const Successors next(board);
  Cells lines = 0;
  for (int lane = 0; lane < slot_count; ++lane) lines |= fives_in(next[lane].theirs);
  return lines;
}

Attack attack_from(Board board, int lane, int moves) {
  board = Successors(board)[lane];
  if (moves == 1) return {lane, moves, fives_in(board.theirs)};
  if (const Cells threats = fives_within_reach(board.passed()); threats != 0) {
    return {lane, moves, threats, moves == 3 && std::popcount(threats) > lane_length};
  }
  for (const int next : ShortestWin().line_of_loss(board, moves - 1))
    board = Successors(board)[next];
  return {lane, moves, fives_in(moves % 2 == 1 ? board.theirs : board.mine)};
}

std::optional<Attack> quickest_attack(Board board, int horizon) {
  ShortestWin prover;
  const std::optional<int> moves = prover.length(board, horizon);
  if (!moves) return std::nullopt;
  return attack_from(board, prover.first_move(board, *moves), *moves);
}

Cells lines_gained(Cells before, Cells now, int length) {
  Cells gained = 0;
  int balance = 0;
  for (const Cells line : winning_lines) {
    const bool had = std::popcount(before & line) >= length;
    const bool has = std::popcount(now & line) >= length;
    if (has && !had) gained |= line;
    balance += (has ? 1 : 0) - (had ? 1 : 0);
  }
  return balance > 0 ? gained : 0;
}

}  // namespace slidestop::slide5
