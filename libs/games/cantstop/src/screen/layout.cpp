#include "layout.hpp"

#include <array>
#include <cmath>

namespace slidestop::cantstop::ui {
namespace {

/// The smallest distance between columns for each sprite size.
constexpr std::array<int, largest_figure> min_pitches{0, 6, 9, 14};

/// A row for the columns' numbers, and one for the highest flag.
constexpr int min_spare_rows = 2;

}  // namespace

Rect Layout::track(int column) const {
  const int rows = column_length(column) * square_rows;
  const Rect ground = foot(column);
  return {ground.x + (pitch - track_width) / 2, ground.y - rows, track_width, rows};
}

Rect Layout::square(int column, double height) const {
  const int top = ground_y() - static_cast<int>(std::lround(height * square_rows));
  return {track(column).x, top, track_width, square_rows};
}

Rect Layout::foot(int column) const {
  const int margin = (area.width - (last - first_column + 1) * pitch + 1) / 2;
  return {area.x + margin + (column - first_column) * pitch, ground_y(), pitch, ground_rows};
}

Rect Layout::pole(int column) const {
  const Rect below = track(column);
  const int rows = std::min(figure_size + 1, below.y - area.y);
  return {below.x + (below.width - 3) / 3, below.y - rows, 1, rows};
}

Layout layout_in(Rect area, int last) {
  const int squares = column_length(std::min(last, (first_column + last_column) / 2));
  const int tallest_square = std::max(1, (area.height - min_spare_rows) / squares);
  Layout layout{area, last, area.width / (last - first_column + 1)};
  for (int figure_size = 2; figure_size <= std::min(largest_figure, tallest_square);
       ++figure_size) {
    if (layout.pitch >= min_pitches[figure_size - 1]) layout.figure_size = figure_size;
  }
  layout.square_rows = std::min(tallest_square, layout.figure_size + 1);
  // Spare rows first enlarge the column numbers; the rest go above the summit.
  const int spare_rows = area.height - squares * layout.square_rows;
  if (layout.figure_size > 1 && spare_rows >= 5) {
    layout.ground_rows =
        std::clamp(spare_rows - 3, 3, layout.figure_size == largest_figure ? 5 : 4);
  }
  // Limit the width, or the board would be too flat to look like a mountain.
  layout.pitch = std::min(layout.pitch, 4 * layout.square_rows + 3);
  // The width is odd so that a rope can be centred.
  layout.track_width = std::max(3, (layout.pitch * 3 / 4 - 1) | 1);
  return layout;
}

}  // namespace slidestop::cantstop::ui
