#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "slide5/board.hpp"
#include "slide5/solver/layer.hpp"

namespace slidestop::slide5 {

/// A board with the true result of each move, in half points: 0 loses, 1 draws and 2 wins.
struct Sample {
  Board board;
  std::uint32_t results = 0;  ///< Two bits a lane.

  int result(int lane) const { return static_cast<int>(results >> 2 * lane & 3); }
  int best_result() const;
};

/// The whole game, solved afresh and kept in 5 GB of memory, where a look-up is fifty times as
/// quick as in the table.
class Solution {
 public:
  Solution();

  Sample label(Board board) const;
  bool wins(Board board) const;

 private:
  struct alignas(64) ShapeEntry {
    std::array<std::uint8_t, 32> order{};  ///< Padded with a cell that is always empty.
    ConstPlane wins;
    ConstPlane losses;
  };

  const ShapeEntry& entry_of(Board board) const {
    return entries_[numbers_[board.mine | board.theirs]];
  }

  PlanePool memory_;
  std::vector<ShapeEntry> entries_;     ///< Mirror images included.
  std::vector<std::uint32_t> numbers_;  ///< By shape.
};

}  // namespace slidestop::slide5
