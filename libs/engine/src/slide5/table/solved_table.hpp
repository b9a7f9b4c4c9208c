#pragma once

#include <array>
#include <filesystem>
#include <stop_token>

#include "engine/advice.hpp"
#include "slide5/board.hpp"
#include "slide5/table/table_reader.hpp"

namespace slidestop::slide5 {

using Outcomes = std::array<Proof::Outcome, slot_count>;

/// Derives results, and winning moves, from the one bit that the table stores for a position. As
/// with `TableReader`, results are valid only if `intact()` still holds afterwards.
class SolvedTable {
 public:
  /// With no location, it is never ready.
  explicit SolvedTable(std::filesystem::path location = {}) : reader_(std::move(location)) {}

  bool ready() { return reader_.ready(); }
  bool intact() const { return reader_.intact(); }

  /// The outcome of each move, for the mover.
  Outcomes outcomes(Board board);

  /// The moves whose outcome is worse than the best one's.
  LaneSet mistakes(Board board);

  /// Whether the side to move wins.
  bool wins(Board board) { return reader_.wins(board.mine, board.theirs); }

  /// In a won position, the winning moves that soonest end the game or add a chip. Playing these
  /// never repeats a position.
  LaneSet advancing_moves(Board board, const std::stop_token& stop);

 private:
  bool loses(Board board);
  bool advances(Board board, int lane, unsigned rounds);
  bool wins_within_rounds(Board board, unsigned rounds);

  TableReader reader_;
};

}  // namespace slidestop::slide5
