#pragma once

#include <array>
#include <cstdint>
#include <stop_token>
#include <vector>

#include "slide5/search/network.hpp"

namespace slidestop::slide5 {

using LaneScores = std::array<Score, slot_count>;

/// The score of an immediate win. Each ply of delay subtracts 1.
inline constexpr Score winning_score = 30'000;

struct SearchRequest {
  Board board;
  LaneSet lanes = all_lanes;         ///< The moves to search. The others get the lowest score.
  int nodes = 0;                     ///< The most boards that the network may evaluate.
  Score margin = 2 * winning_score;  ///< A move this far below the best gets only an upper bound.
};

/// Negamax alpha-beta with iterative deepening. Moves that the network scores low are searched less
/// deeply. The scores are estimates, and depend only on the request.
class Search {
 public:
  explicit Search(const net::Weights& weights = net::trained_weights()) : weights_(&weights) {}

  /// The scores are meaningless after a stop request.
  LaneScores run(const SearchRequest& request, const std::stop_token& stop);

  std::int64_t total_nodes() const { return total_nodes_; }

 private:
  /// A transposition table entry: 12 bytes, so that the largest table takes 0.8 MB.
  struct Entry {
    std::uint32_t key_check = 0;
    std::int16_t score = 0;
    std::int16_t depth = 0;
    std::int8_t lane = 0;
    bool is_lower_bound = false;
    bool is_upper_bound = false;
  };

  LaneScores search_root(const SearchRequest& request, const LaneScores& previous, int depth);
  Score search(Board board, int depth, Score alpha, Score beta);
  Score search_move(Board after, int depth, Score alpha, Score beta);
  Entry search_moves(const Successors& next, const NetworkOutput& output, int hash_lane, int depth,
                     Score alpha, Score beta);
  bool is_halted() const { return nodes_left_ <= 0; }

  const net::Weights* weights_;
  Simd simd_ = best_simd();
  std::vector<Entry> transposition_table_;
  std::stop_token stop_;
  int nodes_left_ = 0;
  std::int64_t total_nodes_ = 0;
};

}  // namespace slidestop::slide5
