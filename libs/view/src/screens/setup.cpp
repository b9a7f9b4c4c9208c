// The screen for a new game: the players' portraits, beside the menu that changes them.

#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/landscape.hpp"
#include "widgets/portrait_card.hpp"

namespace slidestop::view {
namespace {

void draw_players(const Brush& brush, const app::MenuLayer& layer, Rect area) {
  const std::vector<app::Row>& rows = layer.menu().rows;
  std::vector<int> seats;
  for (int index = 0; index < std::ssize(rows); ++index) {
    if (!rows[index].look.portrait.empty()) seats.push_back(index);
  }
  const int count = static_cast<int>(seats.size());
  const int across = count > 1 ? 2 : 1;
  const Size each{area.width / across, area.height / (count > 2 ? 2 : 1)};
  for (int seat = 0; seat < count; ++seat) {
    const app::Row& row = rows[seats[seat]];
    const bool is_alone_in_row = count == 3 && seat == 2;
    const Rect rect{area.x + (is_alone_in_row ? each.columns / 2 : seat % across * each.columns),
                    area.y + seat / across * each.rows, each.columns, each.rows};
    draw_portrait_card(brush, row, row.value, rect.inset(rect.width / 20, 0),
                       seats[seat] == layer.cursor());
    brush.canvas.add_hotspot(rect, controller::pick(seats[seat]));
  }
}

}  // namespace

void draw_setup(const DrawContext& context, const app::MenuLayer& layer) {
  const Brush& brush = context.brush;
  draw_menu_title_bar(context, layer.menu().title);
  Rect area = context.body();
  Rect column = area.cut_right(std::max(48, 36 + area.width / 7)).inset(2, 0);
  draw_landscape(brush, area);
  draw_players(brush, layer, area);
  column.cut_top(rows_under_saving_problem(context));
  draw_titled_menu(context, layer, column, std::max(5, column.height / 5));
}

}  // namespace slidestop::view
