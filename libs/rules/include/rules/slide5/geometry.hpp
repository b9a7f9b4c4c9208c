#pragma once

#include <array>
#include <cstdint>

// Cells are numbered in the order of the notation. Stood on its corner, the board is:
//
//                5  20  6
//             4  15    21  7
//          3  10    16    22  8
//       2   5    11    17    23  9
//    1   0     6    12    18    24  10
//           1     7    13    19
//              2     8    14
//                 3     9
//                    4

namespace slidestop::slide5 {

inline constexpr int lane_length = 5;
inline constexpr int cell_count = lane_length * lane_length;
inline constexpr int slot_count = 2 * lane_length;
inline constexpr int chips_per_side = 16;

/// A set of cells, one bit each.
using Cells = std::uint32_t;
using Lane = std::array<int, lane_length>;

constexpr Cells cell_bit(int cell) { return Cells{1} << cell; }

/// The cells of a slot from 1 to 10, from where a chip enters to where it drops out.
constexpr Lane lane_of(int slot) {
  const bool left = slot <= lane_length;
  const int entry = left ? (slot - 1) * lane_length : cell_count - 1 - (slot_count - slot);
  const int stride = left ? 1 : -lane_length;
  return {entry, entry + stride, entry + 2 * stride, entry + 3 * stride, entry + 4 * stride};
}

constexpr Cells cells_of(const Lane& lane) {
  Cells cells = 0;
  for (const int cell : lane) cells |= cell_bit(cell);
  return cells;
}

/// The ten lanes in slot order, then the horizontal and the vertical diagonal.
inline constexpr std::array<Cells, slot_count + 2> winning_lines = [] {
  std::array<Cells, slot_count + 2> lines{};
  for (int slot = 1; slot <= slot_count; ++slot) lines[slot - 1] = cells_of(lane_of(slot));
  lines[slot_count] = cells_of({0, 6, 12, 18, 24});
  lines[slot_count + 1] = cells_of({20, 16, 12, 8, 4});
  return lines;
}();

/// The chips that are part of five in a line.
constexpr Cells fives_in(Cells chips) {
  Cells fives = 0;
  for (const Cells line : winning_lines) {
    if ((chips & line) == line) fives |= line;
  }
  return fives;
}

}  // namespace slidestop::slide5
