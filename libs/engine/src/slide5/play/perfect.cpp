#include "slide5/play/levels.hpp"

namespace slidestop::slide5 {
namespace {

/// Enough to tell the quicker winning moves from the slower.
constexpr int finishing_nodes = 20'000;

}  // namespace

double mistake_chance(Board board, LaneSet bad_moves) {
  const NetworkOutput output = evaluate_network(net::trained_weights(), board, best_simd());
  const Score top_score = std::ranges::max(output.moves);
  double mistakes = 0;
  double all = 0;
  for (int lane = 0; lane < slot_count; ++lane) {
    // The weight falls off slowly, because people see less than the network does. The formula
    // avoids exp(), which machines round differently.
    const double gap = static_cast<double>(top_score - output.moves[lane]) / (3 * score_unit);
    const double weight = 1 / (1 + gap) / (1 + gap);
    all += weight;
    if (has_lane(bad_moves, lane)) mistakes += weight;
  }
  return mistakes / all;
}

Proofs solved_proofs(Board board, SolvedTable& table) {
  const Outcomes outcomes = table.outcomes(board);
  Prover prover(proof_horizon);
  Proofs proofs;
  for (int lane = 0; lane < slot_count; ++lane) {
    const Proof::Outcome outcome = outcomes[lane];
    if (outcome != Proof::Outcome::draw) proofs[lane] = prover.prove_move(board, lane, outcome);
    if (!proofs[lane]) proofs[lane] = Proof{outcome};
  }
  return proofs;
}

int play_perfect(const MoveContext& context, SolvedTable& table, Search& search, Random& random,
                 const std::stop_token& stop) {
  const Proofs proofs = solved_proofs(context.board, table);
  const LaneSet lanes = best_by_proof(proofs);
  const Proof best = proofs[std::countr_zero(lanes)].value_or(Proof{});
  const bool winning = best.outcome == Proof::Outcome::win;
  if (std::has_single_bit(lanes) || (winning && best.moves) || best.moves == 1) {
    return pick_lane(lanes, random);
  }

  if (winning) {
    const LaneSet advancing = table.advancing_moves(context.board, stop);
    if (advancing == 0) return 0;  // Stopped, or the table is damaged.
    const LaneScores scores = search.run(
        {.board = context.board, .lanes = advancing, .nodes = finishing_nodes, .margin = 0}, stop);
    return pick_lane(best_lanes(advancing, [&](int lane) { return scores[lane]; }), random);
  }

  // A trap that the opponent has already avoided is worth less the next time.
  const Successors next(context.board);
  const auto trap = [&](int lane) {
    return mistake_chance(next[lane], table.mistakes(next[lane])) / (1 + context.repetitions[lane]);
  };
  constexpr double as_good = 0.02;
  return pick_lane(best_lanes(lanes, trap, as_good), random);
}

}  // namespace slidestop::slide5
