#pragma once

#include <optional>

#include "rules/slide5/geometry.hpp"

// Coordinates on the board, which is drawn as a diamond.

namespace slidestop::slide5::ui {

/// A cell's offset from the middle cell, right and down. One step along a lane changes both by 1.
struct GridOffset {
  int across = 0;
  int down = 0;
  bool operator==(const GridOffset&) const = default;
};

/// A point in pixels (columns across and half rows down, which are about the same length) from the
/// corner of the board's rectangle. It lies at the middle of its column and the top of its half
/// row, so a point with an odd `y` is the exact centre of a terminal cell.
struct BoardPoint {
  int x = 0;
  int y = 0;
};

/// The offset from the middle cell to a corner cell.
inline constexpr int grid_radius = lane_length - 1;

/// The indices of the two long lines in `winning_lines`.
inline constexpr int horizontal_line = slot_count;
inline constexpr int vertical_line = slot_count + 1;

constexpr GridOffset offset_of(int cell) {
  const int lane = cell / lane_length;
  const int depth = cell % lane_length;
  return {lane + depth - grid_radius, depth - lane};
}

constexpr std::optional<int> cell_at(GridOffset offset) {
  for (int cell = 0; cell < cell_count; ++cell) {
    if (offset_of(cell) == offset) return cell;
  }
  return std::nullopt;
}

constexpr bool is_left(int slot) { return slot <= lane_length; }
constexpr int left_slot_of(int cell) { return 1 + cell / lane_length; }
constexpr int right_slot_of(int cell) { return 1 + lane_length + cell % lane_length; }
constexpr bool has_cell(Cells cells, int cell) { return (cells & cell_bit(cell)) != 0; }

}  // namespace slidestop::slide5::ui
