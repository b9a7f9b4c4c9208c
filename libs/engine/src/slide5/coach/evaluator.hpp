#pragma once

#include <array>
#include <stop_token>

#include "slide5/play/levels.hpp"

namespace slidestop::slide5 {

/// What is known, and what is guessed, about the ten moves of a board.
struct Evaluation {
  Board board;
  Proofs proofs{};
  Proofs from_book{};   ///< Just as certain, but with no count of moves. `analyse` shows none.
  LaneScores scores{};  ///< Estimates, which also order the moves that have the same proof.
  bool solved = false;  ///< Every proof comes from the table.

  /// What is certain of a move, from any source.
  const std::optional<Proof>& known(int lane) const;
  LaneSet known_to(Proof::Outcome outcome) const;
  bool is(int lane, Proof::Outcome outcome) const { return has_lane(known_to(outcome), lane); }

  /// The mover's chance of winning. Only a proof gives 0 or 1.
  double value(int lane) const;

  /// The lanes, best first.
  std::array<int, slot_count> ranking() const;
  int best() const { return ranking().front(); }

  Analysis analysis() const;
};

/// Everything that can judge a board. After a stop, what it says means nothing.
struct Evaluator {
  SolvedTable& table;
  Search& search;
  std::stop_token stop{};

  /// From the table if it can be trusted, and otherwise by a search of so many nodes.
  Evaluation evaluate(Board board, int nodes) const;
};

}  // namespace slidestop::slide5
