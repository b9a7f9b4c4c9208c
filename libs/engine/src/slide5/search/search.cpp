#include "slide5/search/search.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

namespace slidestop::slide5 {
namespace {

// Depth is a budget, not a count of plies: each move along a line subtracts a cost. Forced moves
// and the network's top moves are cheap, so their lines are searched furthest.
constexpr int base_cost = 3;
constexpr int branching_cost = 8;    // For each doubling of the number of plausible moves.
constexpr int plausible_gap = 200;   // How far below the top score a plausible move can be.
constexpr int cost_below_best = 14;  // For each score unit below the top score.
constexpr int cost_below_alpha = 5;  // For each score unit below alpha.
constexpr int max_overspend = 20;    // A move further over budget keeps the network's static score.
constexpr int depth_step = 10;
constexpr int max_depth = 1000;

constexpr Score infinite_score = winning_score + 1;
constexpr int transposition_bits = 16;

}  // namespace

LaneScores Search::run(const SearchRequest& request, const std::stop_token& stop) {
  // A short search gets a small table, which is quicker to clear and fits in the CPU cache.
  transposition_table_.assign(
      std::min(std::bit_ceil(request.nodes / 2 + 1U), 1U << transposition_bits), Entry{});
  stop_ = stop;
  nodes_left_ = request.nodes;
  LaneScores scores{};
  const NetworkOutput root_output = evaluate_network(*weights_, request.board, simd_);
  for (int lane = 0; lane < slot_count; ++lane) {
    scores[lane] = has_lane(request.lanes, lane) ? root_output.moves[lane] : -infinite_score;
  }
  // An iteration that starts with fewer nodes left than this would seldom finish.
  const int reserve = request.nodes / 2;
  for (int depth = 0; depth < max_depth && nodes_left_ > reserve; depth += depth_step) {
    const LaneScores deeper = search_root(request, scores, depth);
    if (is_halted()) break;
    scores = deeper;
    if (std::abs(std::ranges::max(scores)) > largest_estimate) break;
  }
  return scores;
}

LaneScores Search::search_root(const SearchRequest& request, const LaneScores& previous,
                               int depth) {
  const Successors next(request.board);
  LaneScores scores = previous;
  Score best = -infinite_score;
  for (const int lane : lanes_by([&](int each) { return -previous[each]; })) {
    if (!has_lane(request.lanes, lane)) continue;
    if (has_lane(next.continuing(), lane)) {
      const Score alpha = std::max(best - request.margin - 1, -infinite_score);
      scores[lane] = alpha == -infinite_score ? infinite_score
                                              : search_move(next[lane], depth, alpha, alpha + 1);
      if (scores[lane] > alpha)
        scores[lane] = search_move(next[lane], depth, alpha, infinite_score);
    } else {
      scores[lane] = has_lane(next.winning(), lane) ? winning_score : -winning_score;
    }
    best = std::max(best, scores[lane]);
  }
  return scores;
}

Score Search::search_move(Board after, int depth, Score alpha, Score beta) {
  const Score score = -search(after, depth, -beta, -alpha);
  if (std::abs(score) <= largest_estimate) return score;
  return score > 0 ? score - 1 : score + 1;
}

Score Search::search(Board board, int depth, Score alpha, Score beta) {
  const std::uint64_t hash = hash_of(board.key());
  Entry& entry = transposition_table_[static_cast<std::size_t>(hash >> (64 - transposition_bits)) &
                                      (transposition_table_.size() - 1)];
  __builtin_prefetch(&entry);
  const auto next = run_with(simd_, [&](auto code) SIMD_KERNEL { return Successors(board, code); });
  if (next.winning() != 0) return winning_score;

  const auto key_check = static_cast<std::uint32_t>(hash >> (32 - transposition_bits));
  const bool known = entry.key_check == key_check;
  if (known && entry.depth >= depth &&
      ((entry.is_lower_bound && (entry.is_upper_bound || entry.score >= beta)) ||
       (entry.is_upper_bound && entry.score <= alpha))) {
    return entry.score;
  }

  if (--nodes_left_ % 1024 == 0 && stop_.stop_requested()) nodes_left_ = 0;
  ++total_nodes_;
  const NetworkOutput output = evaluate_network(*weights_, board, simd_);
  if (depth <= 0 || is_halted()) return output.board;

  Entry found = search_moves(next, output, known ? entry.lane : -1, depth, alpha, beta);
  found.key_check = key_check;
  entry = found;
  return found.score;
}

Search::Entry Search::search_moves(const Successors& next, const NetworkOutput& output,
                                   int hash_lane, int depth, Score alpha, Score beta) {
  const auto& guesses = output.moves;
  const Score top_score = std::ranges::max(guesses);
  const auto plausible = std::ranges::count_if(
      guesses, [&](Score guess) { return guess > top_score - plausible_gap; });
  const int full_depth =
      depth - base_cost -
      branching_cost * (static_cast<int>(std::bit_width(static_cast<unsigned>(plausible))) - 1);

  Score best = -winning_score;
  int best_lane = 0;
  for (const int lane :
       lanes_by([&](int each) { return each == hash_lane ? -winning_score : -guesses[each]; })) {
    if (!has_lane(next.continuing(), lane)) continue;
    const Score needed = std::max(alpha, best);
    const Score guess = guesses[lane];
    const int reduction =
        cost_below_best * (top_score - guess) +
        cost_below_alpha * std::max(std::min(needed, largest_estimate) - guess, 0);
    const int scout_depth = lane == hash_lane ? full_depth : full_depth - reduction / score_unit;
    Score score = guess;
    if (scout_depth >= -max_overspend) {
      const bool is_principal = best == -winning_score && scout_depth == full_depth;
      if (!is_principal) score = search_move(next[lane], scout_depth, needed, needed + 1);
      const bool settled =
          !is_principal && (score <= needed || (score >= beta && scout_depth >= full_depth));
      if (!settled) score = search_move(next[lane], full_depth, needed, beta);
    }
    if (score > best) {
      best = score;
      best_lane = lane;
    }
    if (best >= beta || is_halted()) break;
  }
  return {.score = static_cast<std::int16_t>(best),
          .depth = static_cast<std::int16_t>(depth),
          .lane = static_cast<std::int8_t>(best_lane),
          .is_lower_bound = best > alpha,
          .is_upper_bound = best < beta};
}

}  // namespace slidestop::slide5
