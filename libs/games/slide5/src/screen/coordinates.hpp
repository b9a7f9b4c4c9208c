#pragma once

#include <optional>

#include "rules/slide5/geometry.hpp"

// Where the cells are once the board stands on its corner.

namespace slidestop::slide5::ui {

/// Steps from the middle cell, to the right and down. A step along a lane is one of each.
struct GridOffset {
  int across = 0;
  int down = 0;
  bool operator==(const GridOffset&) const = default;
};

/// In columns across and half rows down, which are about the same length, from the corner of the
/// board's rectangle. It is the middle of that column and the top of that half row, so a point with
/// an odd `y` is the very middle of a cell of text.
struct BoardPoint {
  int x = 0;
  int y = 0;
};

/// From the middle cell to a corner cell.
inline constexpr int grid_radius = lane_length - 1;

/// Where the two long lines are in `winning_lines`.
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
