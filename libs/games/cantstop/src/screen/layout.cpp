#include "layout.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace slidestop::cantstop::ui {
namespace {

/// With taller squares than this, the mountain would be too steep.
int tallest_square_for(int pitch) { return std::clamp(pitch / 3, 1, largest_figure); }

}  // namespace

Rect Layout::track(int column) const {
  const int rows = column_length(column) * square_rows;
  const Rect ground = foot(column);
  return {ground.x + (pitch - track_width) / 2, ground.y - rows, track_width, rows};
}

int Layout::lane_x(int column, int player) const {
  return track(column).x + (track_width - lanes * lane_width()) / 2 + player * lane_width();
}

Rect Layout::square(int column, double height) const {
  const int top = ground_y() - static_cast<int>(std::lround(height * square_rows));
  return {track(column).x, top, track_width, square_rows};
}

Rect Layout::foot(int column) const {
  const int margin = (area.width - (last - first_column + 1) * pitch + 1) / 2;
  return {area.x + margin + shift + (column - first_column) * pitch, ground_y(), pitch,
          ground_rows};
}

Rect Layout::pole(int column) const {
  const Rect below = track(column);
  const int rows = std::min(figure_size + 1, below.y - area.y);
  // With no sky above it, the flag stands beside the top square.
  if (rows == 0) return {below.right(), below.y, 1, square_rows};
  return {below.x + (below.width - 2) / 3 + 1, below.y - rows, 1, rows};
}

Layout layout_in(Rect area, int players, int last) {
  const int squares = column_length(std::min(last, (first_column + last_column) / 2));
  Layout layout{area, last, area.width / (last - first_column + 1)};
  layout.square_rows =
      std::clamp((area.height - 1) / squares, 1, tallest_square_for(layout.pitch + 1));
  // Limit the width, or the board would be too flat to look like a mountain.
  layout.pitch = std::min(layout.pitch, 6 * layout.square_rows + 3);
  layout.lanes = players;
  layout.track_width = std::max(players, layout.pitch - (layout.pitch < 11 ? 1 : 2));
  // A figure's arm may reach into the next lane.
  layout.figure_size = std::min(layout.square_rows, layout.lane_width() / 2 + 1);

  // Spare rows first enlarge the column numbers; the rest go above the summit.
  const int spare_rows = area.height - squares * layout.square_rows;
  if (layout.pitch >= 7 && layout.square_rows > 1 && spare_rows >= 4) {
    layout.ground_rows = std::min(spare_rows - 1, spare_rows >= 8 && layout.pitch >= 17 ? 5 : 4);
  }
  return layout;
}

int mountain_rows(Size available) {
  struct Needs {
    int mountain;
    int below;
  };
  // For each height of a square.
  constexpr std::array<Needs, largest_figure> needs{{{15, 7}, {27, 7}, {44, 9}, {56, 9}}};
  constexpr int most_below = 13;
  int size = tallest_square_for(available.columns / column_count + 1) - 1;
  while (size > 0 && needs[size].mountain + needs[size].below > available.rows) --size;
  const int spare = available.rows - needs[size].mountain - needs[size].below;
  return available.rows - std::min(most_below, needs[size].below + (spare + 1) / 2);
}

}  // namespace slidestop::cantstop::ui
