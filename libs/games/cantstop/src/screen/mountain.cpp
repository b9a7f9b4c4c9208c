#include "mountain.hpp"

#include <cmath>

#include "climbers.hpp"
#include "column_track.hpp"
#include "view/stars.hpp"

namespace slidestop::cantstop::ui {
namespace {

using view::Brush;

/// A mountain just high enough to contain every column.
Peak peak_behind(const Layout& layout) {
  const Rect area = layout.area;
  const int ground = 2 * (layout.ground_y() - area.y);
  const int low_top = 2 * (layout.track(first_column).y - area.y);
  if (layout.last < last_column) {
    // A diagram shows the left side of a mountain whose summit is outside it.
    return {3 * area.width, -2 * area.height, low_top - 2, ground};
  }
  const int high_top = 2 * (layout.track((first_column + last_column) / 2).y - area.y);
  const int summit = std::max(-2, high_top - 2 * layout.figure_size - 9);
  const int margin = layout.track(first_column).x - area.x;
  const double slope = 4.0 * layout.square_rows / layout.pitch;
  return {area.width, summit,
          low_top - 2 * layout.square_rows - 2 + static_cast<int>(margin * slope), ground,
          area.width <= 3 * area.height};
}

/// On a stop, sparks fly from the stake under the mountain to each tower.
void draw_steps_flying_home(const Brush& brush, const Layout& layout, const BoardModel& model) {
  constexpr int sparks = 5;
  const view::Style style = brush.palette.of(model.seats[model.mover].color).name.in_bold();
  for (int number = first_column; number <= layout.last; ++number) {
    for (int spark = 0; spark < sparks && model[number].tower > 0; ++spark) {
      const double way = 1.6 * model.banked - 0.15 * spark;
      if (way <= 0 || way >= 1) continue;
      const double x =
          std::lerp(layout.area.centred(0, 0).x, layout.lane_x(number, model.mover), way);
      const double y = std::lerp(layout.ground_y(), layout.square(number, model[number].tower).y,
                                 way * (2 - way));
      brush.canvas.put(static_cast<int>(std::lround(x)), static_cast<int>(std::lround(y)), U'✦',
                       style);
    }
  }
}

/// The text version of the backdrop: a plain sky, and the slopes as strokes.
void draw_outline(const Brush& brush, Rect area, const Peak& peak) {
  const view::Palette& palette = brush.palette;
  const auto put = [&](int x, int row, char32_t stroke) {
    if (x >= area.width) return;
    if (palette.has_color) {
      brush.canvas.fill(Rect{area.x + x, area.y, 1, row}.within(area), palette.bar);
    }
    if (row >= 0 && row < std::min(area.height, peak.ground / 2)) {
      brush.canvas.put(area.x + x, area.y + row, stroke, palette.line);
    }
  };
  int last_row = -1;
  for (int x = (peak.width - 1) / 2; x >= 0; --x) {
    const auto row = static_cast<int>(std::floor(peak.ridge(x) / 2));
    const bool drops = row != last_row;
    last_row = row;
    put(x, row, drops ? U'/' : U'_');
    put(peak.width - 1 - x, row, drops ? U'\\' : U'_');
  }
  area.cut_top(peak.ground / 2);
  brush.canvas.fill(area, ground_style(brush));
}

}  // namespace

view::Style ground_style(const Brush& brush) {
  const view::Palette& palette = brush.palette;
  if (brush.has_pixels()) return {view::white, palette.art.grass.body};
  return palette.has_color ? palette.bar : palette.base;
}

void draw_backdrop(const Brush& brush, Rect area, const Peak& peak) {
  if (!brush.has_pixels()) return draw_outline(brush, area, peak);
  backdrop_picture(brush.palette.art, area.size(), peak).paint(brush.canvas, area.x, area.y);
  view::draw_stars(brush, area, [&](Point at) {
    const view::Cell& cell = brush.canvas.at(area.x + at.x, area.y + at.y);
    return 3 * at.y < std::min(peak.shoulder, peak.ground) && 2 * at.y + 4 <= peak.ridge(at.x) &&
           cell.glyph[0] == U' ' && cell.style.paper != brush.palette.art.moon;
  });
}

void draw_mountain(const Brush& brush, const Layout& layout, const BoardModel& model,
                   double celebration) {
  const Peak peak = peak_behind(layout);
  draw_backdrop(brush, layout.area, peak);
  if (celebration > 0 && brush.has_pixels()) {
    view::Picture sparks(layout.area.size());
    add_fireworks(sparks, peak, brush.palette.of(model.seats[model.mover].color).ramp(),
                  brush.palette.art.gold.body, celebration);
    sparks.paint(brush.canvas, layout.area.x, layout.area.y);
  }
  for (int number = first_column; number <= layout.last; ++number) {
    ColumnTrack(brush, layout, model, number).draw();
  }
  if (model.banked > 0 && model.banked < 1) draw_steps_flying_home(brush, layout, model);
  for (int number = first_column; number <= layout.last; ++number) {
    ColumnTrack(brush, layout, model, number).draw_flag();
    draw_climbers(brush, layout, model, number);
  }
}

}  // namespace slidestop::cantstop::ui
