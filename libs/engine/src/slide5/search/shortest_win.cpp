#include "slide5/search/shortest_win.hpp"

#include "slide5/search/network.hpp"
#include "slide5/table/solved_table.hpp"

namespace slidestop::slide5 {
namespace {

/// Up to this many plies the prover is quicker than the table.
constexpr int prover_depth = 5;

/// A search two plies deeper takes about this many times the boards.
constexpr int growth = 3;

std::array<int, slot_count> likeliest_first(Board board) {
  const NetworkOutput output = evaluate_network(net::trained_weights(), board, best_simd());
  return lanes_by([&](int lane) { return -output.moves[lane]; });
}

}  // namespace

std::optional<int> ShortestWin::length(Board board, int horizon) {
  // A win ends on the winner's move, unless the loser is forced to complete the winner's five.
  for (int moves = 1; moves <= horizon + 1 && !has_given_up(); moves += 2) {
    const int boards_before = boards_left_;
    if (!wins(board, moves)) {
      if (growth * (boards_before - boards_left_) > boards_left_) give_up();
      continue;
    }
    const int exact = moves > 1 && wins(board, moves - 1) ? moves - 1 : moves;
    if (exact > horizon || has_given_up()) break;
    return exact;
  }
  return std::nullopt;
}

int ShortestWin::first_move(Board board, int moves) {
  const Successors next(board);
  if (next.winning() != 0) return std::countr_zero(next.winning());
  const auto found = seen_.find(board.key());
  if (found != seen_.end() && found->second.lane >= 0) return found->second.lane;
  return std::countr_zero(lanes_where(
      next.continuing(), [&](int lane) { return prover_.loses(next[lane], moves - 1); }));
}

int ShortestWin::longest_defence(Board board, int moves) {
  const Successors next(board);
  for (const int lane : likeliest_first(board)) {
    if (has_lane(next.continuing(), lane) && (moves == 2 || !wins(next[lane], moves - 2)))
      return lane;
  }
  return 0;  // Every move completes the opponent's five.
}

std::vector<int> ShortestWin::line_of_loss(Board board, int moves) {
  std::vector<int> line;
  for (bool losers_turn = true; moves > 0; --moves, losers_turn = !losers_turn) {
    line.push_back(losers_turn ? longest_defence(board, moves) : first_move(board, moves));
    if (has_given_up()) break;
    board = Successors(board)[line.back()];
  }
  return line;
}

bool ShortestWin::wins(Board board, int moves) {
  if (table_ == nullptr || moves <= prover_depth) return prover_.wins(board, moves);
  const auto [place, is_new] = seen_.try_emplace(board.key());
  Bounds& bounds = place->second;
  if (is_new && prover_.wins(board, prover_depth)) {
    bounds.at_most = prover_depth;
  } else if (is_new) {
    bounds.more_than = table_->wins(board) ? prover_depth : never;
  }
  if (stop_.stop_requested() || !table_->intact()) give_up();
  if (moves >= bounds.at_most || moves <= bounds.more_than) return moves >= bounds.at_most;
  if (--boards_left_ < 0) return false;
  const Successors next(board);
  for (const int lane : likeliest_first(board)) {
    if (!has_lane(next.continuing(), lane) || !loses(next[lane], moves - 1)) continue;
    // The recursion may have reached this same board, and stored a better bound.
    if (moves < bounds.at_most) bounds = {bounds.more_than, moves, lane};
    return true;
  }
  if (!has_given_up()) bounds.more_than = std::max(bounds.more_than, moves);
  return false;
}

bool ShortestWin::loses(Board board, int moves) {
  const Successors next(board);
  const auto is_known_to_hold = [&](int lane) {
    const auto found = seen_.find(next[lane].key());
    return found != seen_.end() && found->second.more_than >= moves - 1;
  };
  if (next.winning() != 0 || any_lane(next.continuing(), is_known_to_hold)) return false;
  return std::ranges::all_of(likeliest_first(board), [&](int lane) {
    return !has_lane(next.continuing(), lane) || wins(next[lane], moves - 1);
  });
}

}  // namespace slidestop::slide5
