// The ladder screen: the rivals on a staircase, with the weakest at the bottom.

#include "base/unicode.hpp"
#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/landscape.hpp"
#include "widgets/logo.hpp"
#include "widgets/portraits.hpp"
#include "widgets/staircase.hpp"

namespace slidestop::view {
namespace {

void draw_rivals(const Brush& brush, const app::MenuLayer& layer, Rect area) {
  const std::vector<app::Row>& rows = layer.menu().rows;
  const int count = static_cast<int>(rows.size());
  const int shown = std::min(count, area.width / portrait_size.columns);
  const int first = std::clamp(layer.cursor() - shown / 2, 0, count - shown);
  area.cut_top(1);
  int index = first;
  for (const Rect& step :
       draw_staircase(brush, std::span(rows).subspan(first, shown), layer.cursor() - first, area)) {
    brush.canvas.add_hotspot(step, controller::pick(index++));
  }
  const auto draw_more = [&](Rect place, const Phrase& text, Align align, controller::Key key) {
    brush.line(place.inset(1, 0), text, brush.palette.faint, align);
    brush.canvas.add_hotspot(place, controller::click_on_key(key));
  };
  if (first > 0)
    draw_more(area.row(0).cut_left(20), plural("← {count} more", "← {count} more", first),
              Align::left, controller::key::home);
  if (const int more = count - first - shown; more > 0)
    draw_more(area.row(area.height - 1).cut_right(20),
              plural("{count} more →", "{count} more →", more), Align::right, controller::key::end);
}

/// Draws the selected rival's large portrait in the sky over the lowest steps.
void draw_close_up(const Brush& brush, const app::Row& row, Rect sky) {
  if (face_scale(brush, sky.size()) < 2) return;
  const int scale = face_scale(brush, sky.size());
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
  draw_rivals(brush, layer, area);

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
