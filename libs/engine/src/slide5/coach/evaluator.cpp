#include "slide5/coach/evaluator.hpp"

#include <algorithm>
#include <cmath>

#include "slide5/search/book.hpp"

namespace slidestop::slide5 {
namespace {

/// Records the book's results, and clamps the estimates to agree with them.
void follow_book(Evaluation& evaluation) {
  constexpr Score decisive = 3 * score_unit;
  constexpr Score drawish = score_unit / 8;
  if (evaluation.board.chips() >= book_chips) return;
  const BookVerdict verdict = consult_book(evaluation.board);
  for (int lane = 0; lane < slot_count; ++lane) {
    Score& score = evaluation.scores[lane];
    if (has_lane(verdict.winning, lane)) {
      evaluation.from_book[lane] = Proof{Proof::Outcome::win};
      score = std::max(score, decisive);
    } else if (has_lane(verdict.losing, lane)) {
      evaluation.from_book[lane] = Proof{Proof::Outcome::loss};
      score = std::min(score, -decisive);
    } else if (book_knows_all(evaluation.board)) {
      evaluation.from_book[lane] = Proof{Proof::Outcome::draw};
      score = std::clamp(score, -drawish, drawish);
    } else {
      score = std::max(score, -drawish);
    }
  }
}

double value_of(Proof proof) { return static_cast<int>(proof.outcome) / 2.0; }

}  // namespace

const std::optional<Proof>& Evaluation::known(int lane) const {
  return proofs[lane] ? proofs[lane] : from_book[lane];
}

LaneSet Evaluation::known_to(Proof::Outcome outcome) const {
  return lanes_where(all_lanes, [&](int lane) {
    const std::optional<Proof>& proof = known(lane);
    return proof && proof->outcome == outcome;
  });
}

double Evaluation::value(int lane) const {
  if (const auto& proof = proofs[lane]) return value_of(*proof);
  const auto& book_proof = from_book[lane];
  const double log_odds = static_cast<double>(scores[lane]) / score_unit;
  return std::clamp(book_proof ? value_of(*book_proof) : 1 / (1 + std::exp(-log_odds)), 0.01, 0.99);
}

std::array<int, slot_count> Evaluation::ranking() const {
  return lanes_by(
      [&](int lane) { return -(4 * winning_score * proof_rank(proofs[lane]) + scores[lane]); });
}

Analysis Evaluation::analysis() const {
  Analysis choices;
  for (const int lane : ranking()) choices.push_back({Move{lane + 1}, value(lane), proofs[lane]});
  return choices;
}

Evaluation Evaluator::evaluate(Board board, int nodes) const {
  Evaluation evaluation{board};
  if (table.ready()) {
    evaluation.proofs = solved_proofs(board, table);
    evaluation.solved = table.intact();
  }
  if (!evaluation.solved) evaluation.proofs = prove_moves(board, proof_horizon);
  const LaneSet open = lanes_where(all_lanes, [&](int lane) { return !evaluation.proofs[lane]; });
  // If every result is known, the network's static scores are enough to order equal moves.
  if (open == 0 || book_knows_all(board)) nodes = 0;
  evaluation.scores =
      search.run({.board = board, .lanes = open == 0 ? all_lanes : open, .nodes = nodes}, stop);
  if (open != 0) follow_book(evaluation);
  return evaluation;
}

}  // namespace slidestop::slide5
