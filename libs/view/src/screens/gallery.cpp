// A screen of faces to choose from.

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

void draw_gallery(const Frame& frame, const app::MenuLayer& layer) {
  constexpr int across = app::portraits_across;
  constexpr int least_tier_height = 8;
  const Brush& brush = frame.brush;
  const app::Menu& menu = layer.menu();
  Rect stage = frame.body();
  const int margin = frame.is_roomy() ? 1 : 0;
  const int columns = std::min(stage.width - 2, 100);
  Rect words = stage.cut_bottom(1 + std::min(4, help_rows(brush, menu, columns)) + 2 * margin);
  words = words.centred(columns, words.height - 2 * margin);

  const int count = static_cast<int>(menu.rows.size());
  const int all_tiers = std::max(1, (count + across - 1) / across);
  const int tiers = std::min({all_tiers, 4, stage.height / least_tier_height});
  const int page = layer.cursor() / (tiers * across);
  const int pages = (all_tiers + tiers - 1) / tiers;
  draw_title_bar(frame, menu.title,
                 pages > 1
                     ? phrase("Page {page} of {pages}", {{"page", page + 1}, {"pages", pages}})
                     : Phrase{});
  const Rect outdoors = stage;
  const int sky = std::min(stage.height / 4, stage.height - tiers * least_tier_height);
  Rect heading = stage.cut_top(sky > 3 ? sky : 0).inset(2, 0);
  draw_landscape(brush, outdoors, 0, heading);
  if (count == 0) return;
  heading.cut_top(1);
  // Ordinary letters would only repeat the title bar.
  if (heading.height > 0 && logo_height(brush, menu.title, heading.size()) > 1) {
    draw_logo(brush, heading, menu.title, logo_ramp(brush.palette));
  }
  const Size each{stage.width / across, stage.height / tiers};
  stage = stage.centred(std::min(count, across) * each.columns, tiers * each.rows);
  for (int place = 0; place < tiers * across; ++place) {
    const int index = page * tiers * across + place;
    if (index >= count) break;
    const Rect rect{stage.x + place % across * each.columns, stage.y + place / across * each.rows,
                    each.columns, each.rows};
    draw_portrait_card(brush, menu.rows[index], menu.rows[index].label, rect,
                       index == layer.cursor());
    brush.canvas.add_hotspot(rect, controller::pick(index));
  }
  const app::Row& row = menu.rows[layer.cursor()];
  brush.line(words.cut_top(1), row.label, brush.palette.key, Align::centre);
  brush.paragraph(words, menu.text + row.help, brush.palette.advice, Align::centre);
}

}  // namespace slidestop::view
