#include "mountain.hpp"

#include "base/unicode.hpp"
#include "climbers.hpp"
#include "column_track.hpp"
#include "figures.hpp"
#include "tutor/turn_text.hpp"
#include "view/lettering.hpp"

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
  const int summit = std::max(1, high_top - 2 * layout.figure_size - 11);
  const int margin = layout.track(first_column).x - area.x;
  const double slope = 4.0 * layout.square_rows / layout.pitch;
  return {area.width, summit,
          low_top - 2 * layout.square_rows - 2 + static_cast<int>(margin * slope), ground};
}

/// Stars are characters, since a pixel is too coarse for one.
void draw_stars(const Brush& brush, Rect area, const Peak& peak) {
  const view::ArtPalette& art = brush.palette.art;
  if (!art.is_night || art.is_minimal) return;
  Random random(7, 0);
  for (int star = 0; star < area.width * area.height / 45; ++star) {
    const int x = static_cast<int>(random.below(area.width));
    const int y = static_cast<int>(random.below(area.height));
    const view::Cell& cell = brush.canvas.at(area.x + x, area.y + y);
    const bool is_high_sky = cell.style.paper == art.sky[0] || cell.style.paper == art.sky[1];
    if (2 * y + 4 > peak.ridge(x) || cell.glyph[0] != U' ' || !is_high_sky) continue;
    brush.canvas.put(area.x + x, area.y + y, star % 7 == 0 ? U'+' : U'·', {art.star});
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
    const int row = peak.ridge(x) / 2;
    const bool drops = row != last_row;
    last_row = row;
    put(x, row, drops ? U'/' : U'_');
    put(peak.width - 1 - x, row, drops ? U'\\' : U'_');
  }
  area.cut_top(peak.ground / 2);
  brush.canvas.fill(area, ground_style(brush));
}

}  // namespace

std::vector<std::string> marks_on(const Brush& brush, const Layout& layout,
                                  std::span<const Seat> seats) {
  return brush.marks(seats, layout.figure_size >= 3 ? 2 : 1);
}

view::Style ground_style(const Brush& brush) {
  const view::Palette& palette = brush.palette;
  if (brush.has_pixels()) return {view::white, palette.art.grass.body};
  return palette.has_color ? palette.bar : palette.base;
}

void draw_backdrop(const Brush& brush, Rect area, const Peak& peak) {
  if (!brush.has_pixels()) return draw_outline(brush, area, peak);
  backdrop_picture(brush.palette.art, area.size(), peak).paint(brush.canvas, area.x, area.y);
  draw_stars(brush, area, peak);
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
  const std::vector<std::string> marks = marks_on(brush, layout, model.seats);
  for (int number = first_column; number <= layout.last; ++number) {
    ColumnTrack(brush, layout, model, number).draw();
  }
  for (int number = first_column; number <= layout.last; ++number) {
    ColumnTrack(brush, layout, model, number).draw_flag(marks);
    Climbers(brush, layout, model, number).draw(marks);
  }
}

void draw_stakes(const Brush& brush, const Layout& layout, const Board& board) {
  const view::Palette& palette = brush.palette;
  const int size = brush.has_pixels() ? layout.figure_size : 1;
  Rect sky = layout.area.inset(size, size / 2);
  if (board.steps_at_stake() > 0) {
    brush.line(sky.cut_right(sky.width * 9 / 20), stake_label(board), palette.strong,
               view::Align::right);
  }
  Rect corner = sky.cut_left(layout.area.width * 9 / 20);
  const int free = board.free_towers();
  brush.line(corner.cut_top(1),
             free == 0 ? phrase("No tower free")
                       : plural("{count} tower free", "{count} towers free", free),
             palette.strong);
  const Rect spare_towers = corner.cut_top(size + size / 3).cut_bottom(size);
  for (int tower = 0; tower < free; ++tower) {
    draw_figure(brush, Figure::tower, size, tower_style(palette),
                spare_towers.x + size - 1 + 2 * size * tower, spare_towers.y);
  }
}

void draw_bust_sign(const Brush& brush, const Layout& layout) {
  const std::string word = brush.translate(phrase("Bust!"));
  const view::Style style = brush.palette.alert;
  const auto font = layout.figure_size >= 3 ? view::Font::large : view::Font::small;
  view::Picture letters =
      brush.has_pixels() ? view::lettering(word, style.ink, font) : view::Picture();
  if (letters.width() > layout.area.width / 2) letters = {};
  const Rect sign{layout.area.x + layout.figure_size - 1, layout.area.y + layout.figure_size / 2,
                  letters.empty() ? display_width(word) + 6 : letters.width() + 2,
                  letters.empty() ? 3 : letters.rows() + 1};
  brush.canvas.fill(sign, style);
  if (letters.empty()) brush.line(sign.row(1), word, style, view::Align::centre);
  view::Picture plate(sign.size());
  plate.stamp(letters, 1, 1);
  plate.paint(brush.canvas, sign.x, sign.y);
}

}  // namespace slidestop::cantstop::ui
