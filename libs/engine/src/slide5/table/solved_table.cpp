#include "slide5/table/solved_table.hpp"

namespace slidestop::slide5 {

Outcomes SolvedTable::outcomes(Board board) {
  using enum Proof::Outcome;
  const Successors next(board);
  Outcomes results{};
  for (int lane = 0; lane < slot_count; ++lane) {
    if (!has_lane(next.continuing(), lane)) {
      results[lane] = has_lane(next.winning(), lane) ? win : loss;
    } else if (wins(next[lane])) {
      results[lane] = loss;
    } else {
      results[lane] = loses(next[lane]) ? win : draw;
    }
  }
  return results;
}

LaneSet SolvedTable::mistakes(Board board) {
  const Outcomes results = outcomes(board);
  const Proof::Outcome expected = *std::max_element(results.begin(), results.end());
  return lanes_where(all_lanes, [&](int lane) { return results[lane] != expected; });
}

bool SolvedTable::loses(Board board) {
  const Successors next(board);
  return next.winning() == 0 &&
         !any_lane(next.continuing(), [&](int lane) { return !wins(next[lane]); });
}

LaneSet SolvedTable::advancing_moves(Board board, const std::stop_token& stop) {
  const unsigned slow = reader_.slow_rounds(board.mine, board.theirs);
  LaneSet found = 0;
  for (unsigned rounds = std::max(slow, 1U);
       found == 0 && rounds <= std::max(slow, quick_rounds) && !stop.stop_requested(); ++rounds) {
    found = lanes_where(all_lanes, [&](int lane) { return advances(board, lane, rounds); });
  }
  return found;
}

bool SolvedTable::advances(Board board, int lane, unsigned rounds) {
  const Successors next(board);
  if (!has_lane(next.continuing(), lane)) return has_lane(next.winning(), lane);
  const Board after = next[lane];
  if (after.chips() > board.chips()) return loses(after);
  if (rounds == 1 || !loses(after)) return false;
  const Successors replies(after);
  return !any_lane(replies.continuing(), [&](int reply) {
    return replies[reply].chips() == board.chips() &&
           !wins_within_rounds(replies[reply], rounds - 1);
  });
}

/// For a position that is known to be won.
bool SolvedTable::wins_within_rounds(Board board, unsigned rounds) {
  if (Successors(board).winning() != 0) return true;
  if (const unsigned slow = reader_.slow_rounds(board.mine, board.theirs); slow != 0) {
    return slow <= rounds;
  }
  return rounds >= quick_rounds ||
         any_lane(all_lanes, [&](int lane) { return advances(board, lane, rounds); });
}

}  // namespace slidestop::slide5
