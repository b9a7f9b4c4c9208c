// The ladder screen: the rivals on a staircase, with the weakest at the bottom.

#include "base/unicode.hpp"
#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/landscape.hpp"
#include "widgets/logo.hpp"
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

void draw_staircase(const Brush& brush, const app::MenuLayer& layer, Rect area) {
  const std::vector<app::Row>& rows = layer.menu().rows;
  const int count = static_cast<int>(rows.size());
  const int shown = std::min(count, area.width / portrait_size.columns);
  const int first = std::clamp(layer.cursor() - shown / 2, 0, count - shown);
  const int face = portrait_size.rows * face_scale({area.width / shown, area.height / 3});
  const int rise = area.height - face - step_rows - 1;
  for (int place = 0; place < shown; ++place) {
    const int left = area.x + area.width * place / shown;
    Rect step{left, area.y, area.x + area.width * (place + 1) / shown - left, area.height};
    step.cut_top(1 + rise * (shown - 1 - place) / std::max(1, shown - 1));
    brush.canvas.add_hotspot(step, controller::pick(first + place));
    const Rect above = step.cut_top(face);
    draw_step(brush, rows[first + place], above, step, first + place == layer.cursor());
  }
  if (first > 0) {
    brush.line(area.row(0).inset(1, 0), plural("← {count} more", "← {count} more", first),
               brush.palette.faint);
  }
  if (const int more = count - first - shown; more > 0) {
    brush.line(area.row(area.height - 1).inset(1, 0),
               plural("{count} more →", "{count} more →", more), brush.palette.faint, Align::right);
  }
}

/// Draws the selected rival's large portrait in the sky over the lowest steps.
void draw_close_up(const Brush& brush, const app::Row& row, Rect sky) {
  if (!brush.has_pixels() || face_scale(sky.size()) < 2) return;
  const int scale = face_scale(sky.size());
  const Rect face = sky.cut_left(portrait_size.columns * scale);
  if (row.look.dim) {
    draw_silhouette(brush, face, row.look.portrait);
  } else {
    draw_face(brush, face, row.look.portrait, brush.palette.text);
  }
  draw_logo(brush,
            sky.cut_left(face.width * 3 / 2 + 8).centred(face.width * 3 / 2 + 4, scale * 5 / 2),
            row.label, logo_ramp(brush.palette));
}

void draw_goals(const Brush& brush, const app::Row& row, Rect rect) {
  for (const app::Goal& goal : row.look.goals) {
    Rect line = rect.cut_top(1);
    brush.line(line.cut_left(2), goal.reached ? "★" : "☆",
               goal.reached ? brush.palette.key : brush.palette.faint);
    brush.line(line, goal.text, goal.reached ? brush.palette.text : brush.palette.faint);
  }
}

}  // namespace

void draw_ladder(const DrawContext& context, const app::MenuLayer& layer) {
  const Brush& brush = context.brush;
  const app::Menu& menu = layer.menu();
  const app::Row& row = menu.rows.at(layer.cursor());
  draw_title_bar(context, menu.title, menu.text);
  Rect area = context.body();
  Rect text_area = area.cut_bottom(context.is_spacious() ? 6 : 5);
  const Rect sky{area.width / 25, area.y + 1, area.width / 2, area.height * 9 / 20};
  draw_landscape(brush, area, 0, sky.centred(sky.width, sky.height / 2));
  draw_close_up(brush, row, sky);
  draw_staircase(brush, layer, area);

  text_area.cut_top(1);
  text_area = text_area.centred(std::min(text_area.width - 4, 100), text_area.height);
  int widest_goal = 0;
  for (const app::Goal& goal : row.look.goals) {
    widest_goal = std::max(widest_goal, display_width(brush.translate(goal.text)));
  }
  draw_goals(brush, row, text_area.cut_right(widest_goal + 2));
  text_area.cut_right(3);
  brush.line(text_area.cut_top(1), row.label, brush.palette.key);
  brush.paragraph(text_area, row.help, brush.palette.text);
}

}  // namespace slidestop::view
