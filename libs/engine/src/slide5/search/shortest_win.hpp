#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <unordered_map>
#include <vector>

#include "slide5/board.hpp"

namespace slidestop::slide5 {

class SolvedTable;

/// Finds how long a win takes when the winner hurries and the loser holds out. All counts are of
/// both sides' moves.
///
/// The table says who wins but not how soon, so this is still a search. With the table it tries
/// only the winner's winning moves, and so reaches much further than the prover does alone.
class ShortestWin {
 public:
  /// Leaves all to the prover.
  ShortestWin() = default;

  /// Every board that it is asked about must be decided, by the table. It gives up when it has
  /// looked up the moves of so many `boards`, or is stopped.
  ShortestWin(SolvedTable& table, int boards, std::stop_token stop)
      : table_(&table), boards_left_(boards), stop_(std::move(stop)) {}

  /// For the side to move, if it wins within the horizon.
  std::optional<int> length(Board board, int horizon);

  /// A lane that wins in `moves`, which `length` has found.
  int first_move(Board board, int moves);

  /// The lanes of best play, where the side to move loses in exactly so many moves.
  std::vector<int> line_of_loss(Board board, int moves);

  /// If so, no line that it has given since can be trusted.
  bool has_given_up() const { return boards_left_ < 0; }

 private:
  struct Bounds {
    LaneSet winning = 0;
    int more_than = 0;
    int at_most = 1000;
    int lane = -1;  ///< The move that wins in `at_most`, unless the prover found that.
  };

  int longest_defence(Board board, int moves);
  bool wins(Board board, int moves);
  bool loses(Board board, int moves);

  SolvedTable* table_ = nullptr;
  int boards_left_ = 0;
  std::stop_token stop_;
  std::unordered_map<std::uint64_t, Bounds> seen_;
};

}  // namespace slidestop::slide5
