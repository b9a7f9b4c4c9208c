#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <unordered_map>
#include <vector>

#include "slide5/search/prover.hpp"

namespace slidestop::slide5 {

class SolvedTable;

/// Finds the length of the shortest win against the longest defence. All counts are in plies.
///
/// The table says who wins but not how soon, so this is still a search. With the table it drops a
/// line as soon as the win is gone, and so reaches much further than the prover does alone.
class ShortestWin {
 public:
  /// Uses only the prover.
  ShortestWin() = default;

  /// Every board passed in must be won or lost according to the table. The search gives up once it
  /// expects to try the moves of more than `boards` boards, on a stop request, or on finding
  /// damage.
  ShortestWin(SolvedTable& table, int boards, std::stop_token stop)
      : table_(&table), boards_left_(boards), stop_(std::move(stop)) {}

  /// The length of the shortest win for the side to move, if it is within the horizon.
  std::optional<int> length(Board board, int horizon);

  /// A lane that wins in `moves`, which `length` has found.
  int first_move(Board board, int moves);

  /// The lanes of best play, where the side to move loses in exactly `moves` plies.
  std::vector<int> line_of_loss(Board board, int moves);

  /// Lines returned after the search gave up cannot be trusted.
  bool has_given_up() const { return boards_left_ < 0; }

 private:
  static constexpr int never = 1000;

  /// On the length of a board's shortest win.
  struct Bounds {
    int more_than = 0;
    int at_most = never;
    int lane = -1;  ///< The move that wins in `at_most`, unless the prover found that.
  };

  void give_up() { boards_left_ = -1; }
  int longest_defence(Board board, int moves);
  bool wins(Board board, int moves);
  bool loses(Board board, int moves);

  Prover prover_{proof_horizon};
  SolvedTable* table_ = nullptr;
  int boards_left_ = 0;
  std::stop_token stop_;
  std::unordered_map<std::uint64_t, Bounds> seen_;
};

}  // namespace slidestop::slide5
