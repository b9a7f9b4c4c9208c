#include "slide5/search/prover.hpp"

namespace slidestop::slide5 {
namespace {

constexpr int result_bits = 12;

/// A shorter search meets too few boards twice to pay for clearing a transposition table.
constexpr int shortest_with_table = 9;

/// The killer heuristic: tries first the lane that last worked at this depth.
template <typename Works>
SIMD_KERNEL inline bool any_works(LaneSet lanes, int& killer, Works works) {
  for (int lane = killer; lanes != 0; lane = std::countr_zero(lanes)) {
    if (has_lane(lanes, lane) && works(lane)) {
      killer = lane;
      return true;
    }
    lanes &= ~(1U << lane);
  }
  return false;
}

}  // namespace

Prover::Prover(int horizon)
    : horizon_(horizon),
      results_(horizon >= shortest_with_table ? std::size_t{1} << result_bits : 0) {}

bool Prover::wins(Board board, int moves) {
  if (moves < 3 || results_.empty()) return search_win(board, moves);
  const std::uint64_t question = (board.key() << 8 | static_cast<unsigned>(moves)) << 1;
  std::uint64_t& result =
      results_[static_cast<std::size_t>(hash_of(question) >> (64 - result_bits))];
  if ((result & ~1ULL) != question) result = question | (search_win(board, moves) ? 1 : 0);
  return (result & 1) != 0;
}

bool Prover::search_win(Board board, int moves) {
  return run_with(simd_, [&](auto code) SIMD_KERNEL {
    const Successors next(board, code);
    if (next.winning() != 0 || moves == 1) return next.winning() != 0;
    LaneSet lanes = next.continuing();
    // Most of the search is here, where the answer that last worked refutes nearly every move.
    if (moves <= 3 && std::popcount(board.theirs) < chips_per_side)
      lanes &= next.near_five_after(killer(2), code);
    return any_works(lanes, killer(moves), [&](int lane) { return loses(next[lane], moves - 1); });
  });
}

bool Prover::loses(Board board, int moves) {
  return run_with(simd_, [&](auto code) SIMD_KERNEL {
    const Successors next(board, code);
    if (next.winning() != 0 || moves == 1) return next.losing() == all_lanes;
    return !any_works(next.continuing(), killer(moves),
                      [&](int lane) { return !wins(next[lane], moves - 1); });
  });
}

std::optional<Proof> Prover::prove_move(Board board, int lane,
                                        std::optional<Proof::Outcome> outcome) {
  using enum Proof::Outcome;
  const Successors next(board);
  if (has_lane(next.winning(), lane)) return Proof{win, 1};
  if (has_lane(next.losing(), lane)) return Proof{loss, 1};
  for (int moves = 2; moves <= horizon_; ++moves) {
    const Proof::Outcome ending = moves % 2 == 0 ? loss : win;
    const auto ends_within = [&](int total) {
      return ending == loss ? wins(next[lane], total - 1) : loses(next[lane], total - 1);
    };
    if (outcome.value_or(ending) != ending || !ends_within(moves)) continue;
    // The game ends a ply sooner if every move of the loser's completes the winner's five.
    return Proof{ending, moves > 2 && ends_within(moves - 1) ? moves - 1 : moves};
  }
  return std::nullopt;
}

bool wins_within(Board board, int moves) { return Prover(moves).wins(board, moves); }

bool loses_within(Board board, int moves) { return Prover(moves).loses(board, moves); }

LaneSet losing_moves(Board board, int horizon) {
  const Successors next(board);
  Prover prover(horizon);
  return next.losing() | lanes_where(next.continuing(), [&](int lane) {
           return prover.wins(next[lane], horizon - 1);
         });
}

Proofs prove_moves(Board board, int horizon) {
  Prover prover(horizon);
  Proofs proofs;
  for (int lane = 0; lane < slot_count; ++lane) proofs[lane] = prover.prove_move(board, lane);
  return proofs;
}

}  // namespace slidestop::slide5
