#include "slide5/play/levels.hpp"
#include "slide5/search/book.hpp"

namespace slidestop::slide5 {
namespace {

/// Moves this close are as good as equal, and the seed chooses among them.
constexpr Score equal_margin = 3;

/// With fewer chips than this the seed picks any move that the book allows, so that games vary.
constexpr int free_opening_chips = 3;

/// Going back to an old position makes no headway, and going back again is a draw.
Score allowing_for_repetition(Score score, int seen) {
  if (seen + 1 >= repetitions_for_draw) return std::min(score, 0);
  return seen > 0 && score > 0 ? score / 2 : score;
}

}  // namespace

int play_master(const Decision& decision, Search& search, int nodes, Random& random,
                const std::stop_token& stop) {
  const Proofs proofs = prove_moves(decision.board, proof_horizon);
  const LaneSet lanes = consult_book(decision.board).narrow(best_by_proof(proofs));
  const bool settled = std::has_single_bit(lanes) || proofs[std::countr_zero(lanes)];
  if (settled || decision.board.chips() < free_opening_chips) return pick_lane(lanes, random);

  SearchRequest request{.board = decision.board, .lanes = lanes, .nodes = nodes};
  // If the best move may be marked down, the others' scores are needed too.
  if (!any_lane(lanes, [&](int lane) { return decision.seen[lane] > 0; }))
    request.margin = equal_margin;
  const LaneScores scores = search.run(request, stop);
  const auto value_of = [&](int lane) {
    return allowing_for_repetition(scores[lane], decision.seen[lane]);
  };
  const bool sees_the_end = std::abs(std::ranges::max(scores)) > largest_estimate;
  return pick_lane(best_lanes(lanes, value_of, sees_the_end ? 0 : equal_margin), random);
}

}  // namespace slidestop::slide5
