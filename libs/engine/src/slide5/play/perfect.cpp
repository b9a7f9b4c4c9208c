#include "slide5/play/levels.hpp"

namespace slidestop::slide5 {
namespace {

/// Enough to tell the winning moves that press on from those that dawdle.
constexpr int finishing_nodes = 20'000;

}  // namespace

double chance_of_slip(Board board, LaneSet bad_moves) {
  const Evaluation look = evaluate(net::trained_weights(), board, best_simd());
  const Score favourite = std::ranges::max(look.moves);
  double slips = 0;
  double all = 0;
  for (int lane = 0; lane < slot_count; ++lane) {
    // A move's appeal falls off slowly, because people see less than the network does. The formula
    // avoids exp(), which machines round differently.
    const double doubt = static_cast<double>(favourite - look.moves[lane]) / (3 * score_unit);
    const double appeal = 1 / (1 + doubt) / (1 + doubt);
    all += appeal;
    if (has_lane(bad_moves, lane)) slips += appeal;
  }
  return slips / all;
}

Proofs solved_proofs(Board board, Oracle& oracle) {
  const Outcomes outcomes = oracle.outcomes(board);
  Proofs proofs;
  for (int lane = 0; lane < slot_count; ++lane) {
    const Proof::Outcome outcome = outcomes[lane];
    if (outcome != Proof::Outcome::draw)
      proofs[lane] = prove_move(board, lane, proof_horizon, outcome);
    if (!proofs[lane]) proofs[lane] = Proof{outcome};
  }
  return proofs;
}

int play_perfect(const Decision& decision, Oracle& oracle, Search& search, Random& random,
                 const std::stop_token& stop) {
  const Proofs proofs = solved_proofs(decision.board, oracle);
  const LaneSet lanes = best_by_proof(proofs);
  const Proof best = proofs[std::countr_zero(lanes)].value_or(Proof{});
  const bool winning = best.outcome == Proof::Outcome::win;
  if (std::has_single_bit(lanes) || (winning && best.moves) || best.moves == 1) {
    return pick_lane(lanes, random);
  }

  if (winning) {
    const LaneSet advancing = oracle.advancing_moves(decision.board, stop);
    if (advancing == 0) return 0;  // Stopped, or the table is damaged.
    const LaneScores scores = search.run(
        {.board = decision.board, .lanes = advancing, .nodes = finishing_nodes, .margin = 0}, stop);
    return pick_lane(best_lanes(advancing, [&](int lane) { return scores[lane]; }), random);
  }

  // A trap that has been sidestepped once is worth less the next time.
  const Successors next(decision.board);
  const auto trap = [&](int lane) {
    return chance_of_slip(next[lane], oracle.slips(next[lane])) / (1 + decision.seen[lane]);
  };
  constexpr double as_good = 0.02;
  return pick_lane(best_lanes(lanes, trap, as_good), random);
}

}  // namespace slidestop::slide5
