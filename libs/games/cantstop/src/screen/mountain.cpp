#include "screen/mountain.hpp"

#include "cantstop/turn_words.hpp"
#include "rules/unicode.hpp"
#include "screen/figures.hpp"
#include "screen/ladder.hpp"
#include "view/lettering.hpp"

namespace slidestop::cantstop::ui {
namespace {

using view::Brush;

/// Just high enough to hold every column.
Peak peak_behind(const Layout& layout) {
  const Rect area = layout.area;
  const int ground = 2 * (layout.ground_y() - area.y);
  const int low_top = 2 * (layout.ladder(first_column).y - area.y);
  if (layout.last < last_column) {
    // A diagram shows the left side of a mountain whose summit is outside it.
    return {3 * area.width, -2 * area.height, low_top - 2, ground};
  }
  const int high_top = 2 * (layout.ladder((first_column + last_column) / 2).y - area.y);
  const int summit = std::max(1, high_top - 2 * layout.pole_rows - 8);
  const int margin = layout.ladder(first_column).x - area.x;
  const double slope = 4.0 * layout.square_rows / layout.pitch;
  return {area.width, summit,
          low_top - 2 * layout.square_rows - 2 + static_cast<int>(margin * slope), ground};
}

/// Stars are characters, since a pixel is too coarse for one.
void draw_stars(const Brush& brush, Rect area, const Peak& peak) {
  const view::Scenery& art = brush.palette.art;
  if (!art.is_night || art.is_bare) return;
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

void draw_outline(const Brush& brush, Rect area, const Peak& peak) {
  int last_row = -1;
  for (int x = (peak.width - 1) / 2; x >= 0; --x) {
    const int row = peak.ridge(x) / 2;
    if (row < 0 || row >= std::min(area.height, peak.ground / 2)) continue;
    const bool drops = row != last_row;
    last_row = row;
    if (x < area.width)
      brush.canvas.put(area.x + x, area.y + row, drops ? U'/' : U'_', brush.palette.line);
    if (const int right = peak.width - 1 - x; right < area.width) {
      brush.canvas.put(area.x + right, area.y + row, drops ? U'\\' : U'_', brush.palette.line);
    }
  }
}

}  // namespace

std::vector<std::string> marks_on(const Brush& brush, const Layout& layout,
                                  std::span<const Seat> seats) {
  return brush.marks(seats, layout.figure >= 3 ? 2 : 1);
}

void draw_landscape(const Brush& brush, Rect area, const Peak& peak) {
  if (!brush.has_pixels()) return draw_outline(brush, area, peak);
  landscape(brush.palette.art, area.size(), peak).paint(brush.canvas, area.x, area.y);
  draw_stars(brush, area, peak);
}

void draw_mountain(const Brush& brush, const Layout& layout, const Sight& sight, double cheer) {
  const Peak peak = peak_behind(layout);
  draw_landscape(brush, layout.area, peak);
  if (cheer > 0 && brush.has_pixels()) {
    view::Picture sparks(layout.area.size());
    add_fireworks(sparks, peak, brush.palette.of(sight.seats[sight.mover].color).ramp(),
                  brush.palette.art.gold.body, cheer);
    sparks.paint(brush.canvas, layout.area.x, layout.area.y);
  }
  const std::vector<std::string> marks = marks_on(brush, layout, sight.seats);
  for (int number = first_column; number <= layout.last; ++number) {
    Ladder(brush, layout, sight, marks, number).draw_frame();
  }
  for (int number = first_column; number <= layout.last; ++number) {
    Ladder(brush, layout, sight, marks, number).draw_pieces();
  }
}

void draw_stakes(const Brush& brush, const Layout& layout, const Board& board) {
  const view::Palette& palette = brush.palette;
  const int size = brush.has_pixels() ? layout.figure : 1;
  Rect corner{layout.area.x + size, layout.area.y + size / 2, layout.area.width * 2 / 5, size + 3};
  brush.line(corner.cut_top(1),
             plural("{count} tower free", "{count} towers free", board.free_towers()),
             palette.strong);
  const int top = corner.y;
  const Rect camp = corner.cut_top(size + size / 3).cut_bottom(size);
  for (int tower = 0; tower < board.free_towers(); ++tower) {
    draw_figure(brush, Figure::tower, size, {palette.art.fresh, palette.fresh, palette.fresh, U'▲'},
                camp.x + size - 1 + 2 * size * tower, camp.y);
  }
  if (board.steps_at_stake() == 0) return;
  const Rect far_corner{layout.area.right() - corner.width - size, top - 1, corner.width, 1};
  brush.line(far_corner, stake_label(board), palette.strong, view::Align::right);
}

void draw_bust_sign(const Brush& brush, const Layout& layout) {
  const std::string word = brush.say(phrase("Bust!"));
  const view::Style style = brush.palette.alert;
  const auto font = layout.figure >= 3 ? view::Font::large : view::Font::small;
  view::Picture letters =
      brush.has_pixels() ? view::lettering(word, style.ink, font) : view::Picture();
  if (letters.width() > layout.area.width / 2) letters = {};
  const Rect sign{layout.area.x + layout.figure - 1, layout.area.y + layout.figure / 2,
                  letters.empty() ? display_width(word) + 6 : letters.width() + 2,
                  letters.empty() ? 3 : letters.rows() + 1};
  brush.canvas.fill(sign, style);
  if (letters.empty()) brush.line(sign.row(1), word, style, view::Align::centre);
  view::Picture plate(sign.size());
  plate.stamp(letters, 1, 1);
  plate.paint(brush.canvas, sign.x, sign.y);
}

}  // namespace slidestop::cantstop::ui
