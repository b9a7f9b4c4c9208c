// The screen for choosing from a grid of portraits.

#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/landscape.hpp"
#include "widgets/logo.hpp"
#include "widgets/portrait_card.hpp"

namespace slidestop::view {
namespace {

int help_rows(const Brush& brush, const app::Menu& menu, int columns) {
  int rows = 0;
  for (const app::Row& row : menu.rows) {
    rows = std::max(rows, brush.rows_for(menu.text + row.help, columns));
  }
  return rows;
}

}  // namespace

void draw_gallery(const DrawContext& context, const app::MenuLayer& layer) {
  constexpr int across = app::gallery_columns;
  constexpr int min_card_height = 8;
  const Brush& brush = context.brush;
  const app::Menu& menu = layer.menu();
  Rect area = context.body();
  const int margin = context.is_spacious() ? 1 : 0;
  const int columns = std::min(area.width - 2, 100);
  Rect text_area = area.cut_bottom(1 + std::min(4, help_rows(brush, menu, columns)) + 2 * margin);
  text_area = text_area.centred(columns, text_area.height - 2 * margin);

  const int count = static_cast<int>(menu.rows.size());
  const int all_grid_rows = std::max(1, (count + across - 1) / across);
  const int grid_rows = std::min({all_grid_rows, 4, area.height / min_card_height});
  const int page = layer.cursor() / (grid_rows * across);
  const int pages = (all_grid_rows + grid_rows - 1) / grid_rows;
  draw_title_bar(context, menu.title,
                 pages > 1
                     ? phrase("Page {page} of {pages}", {{"page", page + 1}, {"pages", pages}})
                     : Phrase{});
  const Rect backdrop = area;
  const int sky = std::min(area.height / 4, area.height - grid_rows * min_card_height);
  Rect heading = area.cut_top(sky > 3 ? sky : 0).inset(2, 0);
  draw_landscape(brush, backdrop, 0, heading);
  if (count == 0) return;
  heading.cut_top(1);
  // A heading in ordinary text would only repeat the title bar.
  if (heading.height > 0 && logo_height(brush, menu.title, heading.size()) > 1) {
    draw_logo(brush, heading, menu.title, logo_ramp(brush.palette));
  }
  const Size each{area.width / across, area.height / grid_rows};
  area = area.centred(std::min(count, across) * each.columns, grid_rows * each.rows);
  for (int place = 0; place < grid_rows * across; ++place) {
    const int index = page * grid_rows * across + place;
    if (index >= count) break;
    const Rect rect{area.x + place % across * each.columns, area.y + place / across * each.rows,
                    each.columns, each.rows};
    draw_portrait_card(brush, menu.rows[index], menu.rows[index].label, rect,
                       index == layer.cursor());
    brush.canvas.add_hotspot(rect, controller::pick(index));
  }
  const app::Row& row = menu.rows[layer.cursor()];
  brush.line(text_area.cut_top(1), row.label, brush.palette.key, Align::centre);
  brush.paragraph(text_area, menu.text + row.help, brush.palette.advice, Align::centre);
}

}  // namespace slidestop::view
