#include "slide5/coach/appraisal.hpp"

#include <algorithm>
#include <cmath>

#include "slide5/search/book.hpp"

namespace slidestop::slide5 {
namespace {

/// Notes what the book knows, and brings the estimates into line with it.
void follow_book(Appraisal& appraisal) {
  constexpr Score clear = 3 * score_unit;
  constexpr Score level = score_unit / 8;
  if (appraisal.board.chips() >= book_chips) return;
  const BookVerdict verdict = consult_book(appraisal.board);
  for (int lane = 0; lane < slot_count; ++lane) {
    Score& score = appraisal.scores[lane];
    if (has_lane(verdict.winning, lane)) {
      appraisal.from_book[lane] = Proof{Proof::Outcome::win};
      score = std::max(score, clear);
    } else if (has_lane(verdict.losing, lane)) {
      appraisal.from_book[lane] = Proof{Proof::Outcome::loss};
      score = std::min(score, -clear);
    } else if (book_knows_all(appraisal.board)) {
      appraisal.from_book[lane] = Proof{Proof::Outcome::draw};
      score = std::clamp(score, -level, level);
    } else {
      score = std::max(score, -level);
    }
  }
}

double value_of(Proof proof) { return static_cast<int>(proof.outcome) / 2.0; }

}  // namespace

const std::optional<Proof>& Appraisal::known(int lane) const {
  return proofs[lane] ? proofs[lane] : from_book[lane];
}

LaneSet Appraisal::known_to(Proof::Outcome outcome) const {
  return lanes_where(all_lanes, [&](int lane) {
    const std::optional<Proof>& proof = known(lane);
    return proof && proof->outcome == outcome;
  });
}

double Appraisal::value(int lane) const {
  if (const auto& proof = proofs[lane]) return value_of(*proof);
  const auto& booked = from_book[lane];
  const double log_odds = static_cast<double>(scores[lane]) / score_unit;
  return std::clamp(booked ? value_of(*booked) : 1 / (1 + std::exp(-log_odds)), 0.01, 0.99);
}

std::array<int, slot_count> Appraisal::ranking() const {
  return lanes_by(
      [&](int lane) { return -(4 * winning_score * merit_of(proofs[lane]) + scores[lane]); });
}

Analysis Appraisal::analysis() const {
  Analysis choices;
  for (const int lane : ranking()) choices.push_back({Move{lane + 1}, value(lane), proofs[lane]});
  return choices;
}

Appraisal Appraiser::appraise(Board board, int nodes) const {
  Appraisal appraisal{board};
  if (oracle.ready()) {
    appraisal.proofs = solved_proofs(board, oracle);
    appraisal.solved = oracle.intact();
  }
  if (!appraisal.solved) appraisal.proofs = prove_moves(board, proof_horizon);
  const LaneSet open = lanes_where(all_lanes, [&](int lane) { return !appraisal.proofs[lane]; });
  // Where all is known, the network's first look is enough to order equal moves.
  if (open == 0 || book_knows_all(board)) nodes = 0;
  appraisal.scores =
      search.run({.board = board, .lanes = open == 0 ? all_lanes : open, .nodes = nodes}, stop);
  if (open != 0) follow_book(appraisal);
  return appraisal;
}

}  // namespace slidestop::slide5
