#pragma once

#include <array>
#include <stop_token>

#include "slide5/play/levels.hpp"

namespace slidestop::slide5 {

/// For analysis, the coach and reviews, which must agree with one another.
inline constexpr int evaluation_nodes = 100'000;

/// Proofs and estimates for the ten moves of a board.
struct Evaluation {
  Board board;
  Proofs proofs{};
  Proofs from_book{};   ///< Also certain, but with no move counts. `analyse` omits these.
  LaneScores scores{};  ///< Estimates, which also order the moves that have the same proof.
  bool solved = false;  ///< Every proof comes from the table.

  /// What is certain of a move, from any source.
  const std::optional<Proof>& known(int lane) const;
  LaneSet known_to(Proof::Outcome outcome) const;
  bool is(int lane, Proof::Outcome outcome) const { return has_lane(known_to(outcome), lane); }

  /// The mover's chance of winning. Only a proof gives 0 or 1.
  double value(int lane) const;

  /// Whether the move is likelier than not to end that way, if a draw is the alternative.
  bool looks_won(int lane) const { return value(lane) >= 0.75; }
  bool looks_lost(int lane) const { return value(lane) <= 0.25; }

  /// The lanes, best first.
  std::array<int, slot_count> ranking() const;
  int best() const { return ranking().front(); }

  Analysis analysis() const;
};

/// Evaluates boards with the table, the prover, the book and search. Results are meaningless after
/// a stop request.
struct Evaluator {
  SolvedTable& table;
  Search& search;
  std::stop_token stop{};

  /// Uses the table if it is intact, and otherwise a search of `nodes` nodes.
  Evaluation evaluate(Board board, int nodes) const;
};

}  // namespace slidestop::slide5
