#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/advice.hpp"
#include "slide5/board.hpp"

namespace slidestop::slide5 {

/// For each lane, what is certain about playing it.
using Proofs = std::array<std::optional<Proof>, slot_count>;

/// Wins and losses within this many plies are always found, with exact counts.
inline constexpr int proof_horizon = 11;

/// Exhaustive search for forced wins. It remembers results, so related questions are answered
/// sooner, but never differently. All counts are in plies.
class Prover {
 public:
  /// `horizon` is how far `prove_move` looks.
  explicit Prover(int horizon);

  /// Whether the side to move can force a win within `moves`.
  bool wins(Board board, int moves);

  /// Whether the opponent can.
  bool loses(Board board, int moves);

  /// The forced win or loss that follows a move, if it comes within the horizon. Passing a known
  /// `outcome` halves the work.
  std::optional<Proof> prove_move(Board board, int lane,
                                  std::optional<Proof::Outcome> outcome = std::nullopt);

 private:
  bool search_win(Board board, int moves);
  int& killer(int moves) { return killer_moves_[moves % killer_moves_.size()]; }

  int horizon_;
  Simd simd_ = best_simd();
  std::array<int, 16> killer_moves_{};
  std::vector<std::uint64_t> results_;  ///< Each is a board, the moves, and a bit for `wins`.
};

// These ask a new `Prover`.
bool wins_within(Board board, int moves);
bool loses_within(Board board, int moves);

/// The moves that lose within the horizon.
LaneSet losing_moves(Board board, int horizon);

Proofs prove_moves(Board board, int horizon);

}  // namespace slidestop::slide5
