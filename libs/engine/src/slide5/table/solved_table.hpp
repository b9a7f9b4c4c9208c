#pragma once

#include <array>
#include <filesystem>
#include <stop_token>

#include "engine/advice.hpp"
#include "slide5/board.hpp"
#include "slide5/table/table_reader.hpp"

namespace slidestop::slide5 {

using Outcomes = std::array<Proof::Outcome, slot_count>;

/// Works out results, and the way to a win, from the one bit that the table keeps for a position.
/// As with the reader, answers count only if `intact()` holds afterwards.
class SolvedTable {
 public:
  explicit SolvedTable(std::filesystem::path location) : reader_(std::move(location)) {}

  bool ready() { return reader_.ready(); }
  bool intact() const { return reader_.intact(); }

  /// Of each move, for the mover.
  Outcomes outcomes(Board board);

  /// The moves whose outcome is worse than the best one's.
  LaneSet mistakes(Board board);

  LaneSet winning_moves(Board board);

  /// In a won position, the winning moves that soonest end the game or add a chip. Playing these
  /// can never go round in a circle.
  LaneSet advancing_moves(Board board, const std::stop_token& stop);

 private:
  bool wins(Board board) { return reader_.wins(board.mine, board.theirs); }
  bool loses(Board board);
  bool advances(Board board, int lane, unsigned rounds);
  bool wins_within_rounds(Board board, unsigned rounds);

  TableReader reader_;
};

}  // namespace slidestop::slide5
