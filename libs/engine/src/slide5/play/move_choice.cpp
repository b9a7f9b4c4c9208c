#include "slide5/play/move_choice.hpp"

namespace slidestop::slide5 {

MoveContext MoveContext::at(const History& history) {
  const auto& now = std::get<State>(history.current());
  MoveContext context{Board::of(now)};
  const Successors next(context.board);
  // Only the opponent's turns can match, and only since the last cell was filled.
  for (int index = history.size() - 1; index >= 0; index -= 2) {
    const auto& earlier = std::get<State>(history.positions()[index]);
    if (earlier.occupied() != now.occupied()) break;
    for (int lane = 0; lane < slot_count; ++lane) {
      context.repetitions[lane] += Board::of(earlier) == next[lane] ? 1 : 0;
    }
  }
  const auto lane_played = [&](int moves_ago) {
    const int index = history.size() - moves_ago;
    return index < 0 ? -1 : std::get<Move>(history.actions()[index]).slot - 1;
  };
  context.last_lane = lane_played(1);
  context.is_repeat = context.last_lane >= 0 && context.last_lane == lane_played(3);
  return context;
}

int proof_rank(const std::optional<Proof>& proof) {
  if (!proof || proof->outcome == Proof::Outcome::draw) return 0;
  constexpr int longer_than_any_win = 100;
  const int speed = 1 + longer_than_any_win - proof->moves.value_or(longer_than_any_win);
  return proof->outcome == Proof::Outcome::win ? speed : -speed;
}

LaneSet best_by_proof(const Proofs& proofs, LaneSet among) {
  return best_lanes(among, [&](int lane) { return proof_rank(proofs[lane]); });
}

int pick_lane(LaneSet lanes, Random& random) {
  for (int skip = random.below(std::popcount(lanes)); skip > 0; --skip) lanes &= lanes - 1;
  return std::countr_zero(lanes);
}

}  // namespace slidestop::slide5
