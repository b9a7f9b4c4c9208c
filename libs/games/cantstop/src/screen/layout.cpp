#include "screen/layout.hpp"

#include <array>
#include <cmath>

namespace slidestop::cantstop::ui {
namespace {

/// What each size of sprite needs around it.
struct Scale {
  int least_pitch;
  int pole_rows;
  int ground_rows;
};

constexpr std::array<Scale, largest_figure> scales{{{0, 2, 1}, {6, 3, 2}, {9, 4, 3}, {14, 5, 5}}};

}  // namespace

Rect Layout::ladder(int column) const {
  const int rows = column_length(column) * square_rows;
  const Rect ground = foot(column);
  return {ground.x + (pitch - ladder_width) / 2, ground.y - rows, ladder_width, rows};
}

Rect Layout::square(int column, double height) const {
  const int top = ground_y() - static_cast<int>(std::lround(height * square_rows));
  return {ladder(column).x, top, ladder_width, square_rows};
}

Rect Layout::foot(int column) const {
  const int margin = (area.width - (last - first_column + 1) * pitch + 1) / 2;
  return {area.x + margin + (column - first_column) * pitch, ground_y(), pitch, ground_rows};
}

Layout layout_in(Rect area, int last) {
  const int squares = column_length(std::min(last, (first_column + last_column) / 2));
  Layout layout{area, last, area.width / (last - first_column + 1)};
  for (int figure = 2; figure <= largest_figure; ++figure) {
    const Scale& scale = scales[figure - 1];
    const int rows = squares * figure + scale.pole_rows + scale.ground_rows;
    if (layout.pitch >= scale.least_pitch && rows <= area.height) layout.figure = figure;
  }
  layout.pole_rows = scales[layout.figure - 1].pole_rows;
  layout.ground_rows = scales[layout.figure - 1].ground_rows;
  const int climbing_rows = area.height - layout.pole_rows - layout.ground_rows;
  layout.square_rows = std::clamp(climbing_rows / squares, 1, layout.figure + 1);
  // Spare rows go to the summit, but for one of grass.
  if (climbing_rows - squares * layout.square_rows >= 3) ++layout.ground_rows;
  // A mountain that is much wider than it is high would not look like one.
  layout.pitch = std::min(layout.pitch, 4 * layout.square_rows + 3);
  // An odd width has a middle for a rope.
  layout.ladder_width = std::max(3, (layout.pitch * 3 / 4 - 1) | 1);
  return layout;
}

}  // namespace slidestop::cantstop::ui
