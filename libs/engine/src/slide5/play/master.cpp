#include "slide5/play/levels.hpp"
#include "slide5/search/book.hpp"

namespace slidestop::slide5 {
namespace {

/// Moves this close are as good as equal, and the seed chooses among them.
constexpr Score equal_margin = 3;

/// With fewer chips than this the seed picks any move that the book allows, so that games vary.
constexpr int random_opening_chips = 3;

/// Repeating a position makes no progress, and a third occurrence is a draw.
Score with_repetition_penalty(Score score, int repetitions) {
  if (repetitions + 1 >= repetitions_for_draw) return std::min(score, 0);
  return repetitions > 0 && score > 0 ? score / 2 : score;
}

}  // namespace

int play_master(const MoveContext& context, Search& search, int nodes, Random& random,
                const std::stop_token& stop) {
  const Proofs proofs = prove_moves(context.board, proof_horizon);
  const LaneSet lanes = consult_book(context.board).narrow(best_by_proof(proofs));
  const bool settled = std::has_single_bit(lanes) || proofs[std::countr_zero(lanes)];
  if (settled || context.board.chips() < random_opening_chips) return pick_lane(lanes, random);

  SearchRequest request{.board = context.board, .lanes = lanes, .nodes = nodes};
  // A repetition penalty may demote the best move, and then the others need exact scores too.
  if (!any_lane(lanes, [&](int lane) { return context.repetitions[lane] > 0; }))
    request.margin = equal_margin;
  const LaneScores scores = search.run(request, stop);
  const auto value_of = [&](int lane) {
    return with_repetition_penalty(scores[lane], context.repetitions[lane]);
  };
  const bool is_decided = std::abs(std::ranges::max(scores)) > largest_estimate;
  return pick_lane(best_lanes(lanes, value_of, is_decided ? 0 : equal_margin), random);
}

}  // namespace slidestop::slide5
