#pragma once

#include <array>
#include <stop_token>

#include "slide5/play/levels.hpp"

namespace slidestop::slide5 {

/// What is known, and what is guessed, about the ten moves of a board.
struct Appraisal {
  Board board;
  Proofs proofs{};
  LaneScores scores{};  ///< Estimates, which also order the moves that have the same proof.
  bool solved = false;  ///< Every proof comes from the table.

  /// The mover's chance of winning. Only a proof gives 0 or 1.
  double value(int lane) const;

  /// The lanes, best first.
  std::array<int, slot_count> ranking() const;
  int best() const { return ranking().front(); }

  Analysis analysis() const;
};

/// From the table if it can be trusted, and otherwise by a search of so many nodes.
Appraisal appraise(Board board, Oracle& oracle, Search& search, int nodes,
                   const std::stop_token& stop);

}  // namespace slidestop::slide5
