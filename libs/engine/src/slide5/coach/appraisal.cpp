#include "slide5/coach/appraisal.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "slide5/search/book.hpp"

namespace slidestop::slide5 {
namespace {

/// Makes the estimates follow the book. They stay estimates: only search and the table prove.
void follow_book(Board board, LaneScores& scores) {
  constexpr Score clear = 3 * score_unit;
  constexpr Score level = score_unit / 8;
  if (board.chips() >= book_chips) return;
  const BookVerdict verdict = consult_book(board);
  const Score highest = board.chips() + 1 < book_chips ? level : winning_score;
  for (int lane = 0; lane < slot_count; ++lane) {
    Score& score = scores[lane];
    if (has_lane(verdict.winning, lane)) {
      score = std::max(score, clear);
    } else {
      score = has_lane(verdict.losing, lane) ? std::min(score, -clear)
                                             : std::clamp(score, -level, highest);
    }
  }
}

}  // namespace

double Appraisal::value(int lane) const {
  if (const auto& proof = proofs[lane]) return static_cast<int>(proof->outcome) / 2.0;
  return std::clamp(1 / (1 + std::exp(-static_cast<double>(scores[lane]) / score_unit)), 0.01,
                    0.99);
}

std::array<int, slot_count> Appraisal::ranking() const {
  std::array<int, slot_count> lanes{};
  std::iota(lanes.begin(), lanes.end(), 0);
  std::ranges::stable_sort(lanes, std::greater{}, [&](int lane) {
    return std::pair(merit_of(proofs[lane]), scores[lane]);
  });
  return lanes;
}

Analysis Appraisal::analysis() const {
  Analysis choices;
  for (const int lane : ranking()) choices.push_back({Move{lane + 1}, value(lane), proofs[lane]});
  return choices;
}

Appraisal appraise(Board board, Oracle& oracle, Search& search, int nodes,
                   const std::stop_token& stop) {
  Appraisal appraisal{board};
  if (oracle.ready()) {
    appraisal.proofs = solved_proofs(board, oracle);
    appraisal.solved = oracle.intact();
  }
  if (!appraisal.solved) appraisal.proofs = prove_moves(board, proof_horizon);
  const LaneSet open = lanes_where(all_lanes, [&](int lane) { return !appraisal.proofs[lane]; });
  // Where all is proven, the network's first look is enough to order equal moves.
  appraisal.scores = search.run(
      {.board = board, .lanes = open == 0 ? all_lanes : open, .nodes = open == 0 ? 0 : nodes},
      stop);
  if (open != 0) follow_book(board, appraisal.scores);
  return appraisal;
}

}  // namespace slidestop::slide5
