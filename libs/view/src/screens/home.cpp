// The home screen: the player on the ladder, over the entries and today's challenges.

#include <fmt/format.h>

#include <algorithm>

#include "app/menus/navigation.hpp"
#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/landscape.hpp"
#include "widgets/logo.hpp"
#include "widgets/menu.hpp"
#include "widgets/portraits.hpp"
#include "widgets/staircase.hpp"

namespace slidestop::view {
namespace {

/// Five entries, and Continue or a gap.
constexpr int entry_lines = 6;

/// The player, the rivals whom they have just beaten, the next one, and a glimpse of one more.
void draw_progress_picture(const DrawContext& context, const app::MenuLayer& layer,
                           const app::HomeProgress& home, Rect area) {
  const Brush& brush = context.brush;
  const int ladder_row = static_cast<int>(layer.menu().rows.size()) - 1;
  const Rect sky{area.x + 2, area.y + 1, std::max(66, area.width * 2 / 5), (area.height - 6) / 3};
  const bool has_logo = logo_height(brush, layer.menu().title, sky.size()) > 3;
  draw_landscape(brush, area, 0, has_logo ? sky : Rect{});
  if (has_logo) draw_logo(brush, sky, layer.menu().title, logo_ramp(brush.palette));
  if (home.rivals.empty()) return;

  const int count = static_cast<int>(home.rivals.size());
  const int scale = face_scale(brush, {area.width / 5, area.height / 3});
  const int shown = std::clamp(area.width / (scale * (portrait_size.columns + 4)) - 1, 4, count);
  const int first = std::clamp(home.next_rung + 2 - shown, 0, count - shown);
  const Seat own = app::own_seat(context.app());
  std::vector<app::Row> steps{{shown_name(own)}};
  steps.front().look.portrait = app::portrait_of(context.app(), own);
  steps.insert(steps.end(), home.rivals.begin() + first, home.rivals.begin() + first + shown);

  const int selected = layer.cursor() == ladder_row ? 1 + home.next_rung - first : -1;
  brush.canvas.add_hotspot(area, controller::pick(ladder_row));
  area.cut_top(context.is_spacious() ? 1 : 0);
  brush.canvas.add_hotspot(draw_staircase(brush, steps, selected, area).front(),
                           controller::click_on_key(U'p'));
}

void draw_entries(const Brush& brush, const app::MenuLayer& layer, int entries, Rect column,
                  int pitch) {
  for (int index = 0; index < entries; ++index) {
    // With no game to continue, a gap sets the first entry apart.
    const int line = index > 0 ? index + entry_lines - entries : 0;
    const Rect row = column.row(line * pitch);
    const bool selected = index == layer.cursor();
    brush.button(selected && pitch > 1 ? row.inset(0, -1) : row,
                 {.label = layer.menu().rows[index].label,
                  .selected = selected,
                  .click = controller::pick(index)});
  }
}

void draw_challenges(const Brush& brush, const app::MenuLayer& layer, int first, Rect column,
                     int pitch) {
  const std::vector<app::Row>& rows = layer.menu().rows;
  for (int index = first; index + 1 < std::ssize(rows); ++index) {
    if (!rows[index].look.section.empty()) {
      column.cut_top(index > first ? pitch : 0);
      draw_rule(brush, rows[index].look.section, column.cut_top(pitch).row(0));
    }
    const Rect row = column.cut_top(pitch).row(0);
    draw_row(brush, rows[index], index, pitch > 1 ? row.inset(0, -1) : row,
             index == layer.cursor());
  }
}

}  // namespace

void draw_home(const DrawContext& context, const app::MenuLayer& layer) {
  const Brush& brush = context.brush;
  const app::Menu& menu = layer.menu();
  const auto& home = std::get<app::HomeProgress>(menu.content);
  const std::string stars =
      fmt::format("{}  ★ {}", brush.translate(profile_caption(context)), home.stars);
  draw_title_bar(context, menu.title,
                 home.rivals.empty() ? profile_caption(context) : verbatim(stars));

  const int pitch = context.is_spacious() ? 2 : 1;
  Rect body = context.body();
  const int columns = std::min(body.width - 2, 100);
  const Phrase help = menu.text + menu.rows.at(layer.cursor()).help;
  const Rect help_area = body.cut_bottom(menu.text.empty() ? 2 : 3);
  Rect lists = body.cut_bottom(entry_lines * pitch + 2);
  lists = lists.centred(columns, lists.height - 2);
  draw_progress_picture(context, layer, home, body);
  draw_entries(brush, layer, home.entries, lists.cut_left(columns * 9 / 20), pitch);
  lists.cut_left(3);
  draw_challenges(brush, layer, home.entries, lists, pitch);
  brush.paragraph(help_area.centred(columns, help_area.height), help, brush.palette.advice);
}

}  // namespace slidestop::view
