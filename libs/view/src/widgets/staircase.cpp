#include "widgets/staircase.hpp"

#include <algorithm>

#include "view/sprite.hpp"
#include "widgets/landscape.hpp"
#include "widgets/menu.hpp"
#include "widgets/portraits.hpp"

namespace slidestop::view {
namespace {

/// One row each for the grass, the name and the stars.
constexpr int step_rows = 3;

void draw_stone(const Brush& brush, Rect step) {
  if (!brush.has_pixels()) {
    brush.canvas.fill(step.row(0), brush.palette.good, U'═');
    return;
  }
  const ArtPalette& art = brush.palette.art;
  Picture stone(step.size(), art.is_night ? art.well.light : art.rock.light);
  for (int y = 2 * step_rows + 1; y < stone.height() && !art.is_minimal; y += 3) {
    const auto x = static_cast<int>(pseudo_random(step.x + y) % (step.width - 3));
    stone.fill({x, y, 3, 1}, art.is_night ? art.rock.shade : art.rock.body);
  }
  stone.fill({0, 0, step.width, 1}, art.grass.light);
  for (int x = 0; x < step.width; ++x) {
    if (art.is_minimal || pseudo_random(step.x + x) % 3 != 0) stone.set(x, 1, art.grass.body);
  }
  stone.paint(brush.canvas, step.x, step.y);
}

void draw_step(const Brush& brush, const app::Row& row, Rect face, Rect step, bool selected) {
  const Palette& palette = brush.palette;
  draw_stone(brush, step);
  if (row.look.dim) {
    draw_silhouette(brush, face, row.look.portrait);
  } else {
    draw_face(brush, face, row.look.portrait, selected ? palette.strong : palette.text);
  }
  const Style unselected = row.look.dim ? palette.faint : palette.strong;
  const Rect plate = step.row(1);
  if (selected) brush.button(plate, {.label = {}, .selected = true});
  brush.line(plate.inset(1, 0), row.label, selected ? palette.selected : unselected, Align::centre);
  brush.line(step.row(2), completion_marks(row), row.look.stars() > 0 ? palette.key : palette.faint,
             Align::centre);
}

}  // namespace

std::vector<Rect> draw_staircase(const Brush& brush, std::span<const app::Row> rows, int selected,
                                 Rect area) {
  const int count = static_cast<int>(rows.size());
  const int face =
      portrait_size.rows * face_scale(brush, {area.width / count, (area.height + 1) / 3});
  const int rise = area.height - face - step_rows;
  std::vector<Rect> steps;
  for (int place = 0; place < count; ++place) {
    const int left = area.x + area.width * place / count;
    Rect step{left, area.y, area.x + area.width * (place + 1) / count - left, area.height};
    step.cut_top(rise * (count - 1 - place) / std::max(1, count - 1));
    steps.push_back(step);
    const Rect above = step.cut_top(face);
    draw_step(brush, rows[place], above, step, place == selected);
  }
  return steps;
}

}  // namespace slidestop::view
