#include "slide5/search/prover.hpp"

namespace slidestop::slide5 {
namespace {

class Prover {
 public:
  bool wins(Board board, int moves) {
    return run_with(simd_, [&](auto code) SIMD_KERNEL {
      const Successors next(board, code);
      if (next.winning() != 0 || moves == 1) return next.winning() != 0;
      return any_works(next.continuing(), moves,
                       [&](int lane) { return loses(next[lane], moves - 1); });
    });
  }

  bool loses(Board board, int moves) {
    return run_with(simd_, [&](auto code) SIMD_KERNEL {
      const Successors next(board, code);
      if (next.winning() != 0 || moves == 1) return next.losing() == all_lanes;
      return !any_works(next.continuing(), moves,
                        [&](int lane) { return !wins(next[lane], moves - 1); });
    });
  }

 private:
  /// The killer heuristic: tries first the lane that last worked at this depth.
  template <typename Works>
  SIMD_KERNEL bool any_works(LaneSet lanes, int moves, Works works) {
    int& killer = killer_moves_[moves % killer_moves_.size()];
    for (int lane = killer; lanes != 0; lane = std::countr_zero(lanes)) {
      if (has_lane(lanes, lane) && works(lane)) {
        killer = lane;
        return true;
      }
      lanes &= ~(1U << lane);
    }
    return false;
  }

  Simd simd_ = best_simd();
  std::array<int, 16> killer_moves_{};
};

}  // namespace

bool wins_within(Board board, int moves) { return Prover().wins(board, moves); }

bool loses_within(Board board, int moves) { return Prover().loses(board, moves); }

std::optional<Proof> prove_move(Board board, int lane, int horizon,
                                std::optional<Proof::Outcome> outcome) {
  using enum Proof::Outcome;
  const Successors next(board);
  if (has_lane(next.winning(), lane)) return Proof{win, 1};
  if (has_lane(next.losing(), lane)) return Proof{loss, 1};
  Prover prover;
  for (int moves = 2; moves <= horizon; ++moves) {
    const Proof::Outcome ending = moves % 2 == 0 ? loss : win;
    const auto ends_within = [&](int total) {
      return ending == loss ? prover.wins(next[lane], total - 1)
                            : prover.loses(next[lane], total - 1);
    };
    if (outcome.value_or(ending) != ending || !ends_within(moves)) continue;
    // The game ends a ply sooner if every move of the loser's completes the winner's five.
    return Proof{ending, moves > 2 && ends_within(moves - 1) ? moves - 1 : moves};
  }
  return std::nullopt;
}

LaneSet losing_moves(Board board, int horizon) {
  const Successors next(board);
  return next.losing() | lanes_where(next.continuing(), [&](int lane) {
           return wins_within(next[lane], horizon - 1);
         });
}

Proofs prove_moves(Board board, int horizon) {
  Proofs proofs;
  for (int lane = 0; lane < slot_count; ++lane) proofs[lane] = prove_move(board, lane, horizon);
  return proofs;
}

}  // namespace slidestop::slide5
