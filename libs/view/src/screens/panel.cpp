// Screens with a picture beside a menu: the menus that the home screen leads to.

#include <algorithm>

#include "app/menus/navigation.hpp"
#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/block_layout.hpp"
#include "widgets/landscape.hpp"
#include "widgets/logo.hpp"
#include "widgets/menu.hpp"
#include "widgets/portrait_card.hpp"

namespace slidestop::view {
namespace {

/// The smallest width in which a game's emblem can be drawn.
constexpr int narrowest_picture = 36;

Rect without_margins(const DrawContext& context, Rect column) {
  return column.inset(context.is_spacious() ? 2 : 1, 0);
}

/// Draws the menu's blocks, or else the portrait of the person it is about, or else the game's
/// emblem.
void draw_picture(const DrawContext& context, const app::Menu& menu, Rect picture) {
  const Brush& brush = context.brush;
  const auto face = std::ranges::find_if(
      menu.rows, [](const app::Row& row) { return !row.look.portrait.empty(); });
  if (!menu.blocks.empty()) {
    draw_landscape(brush, picture, 1);
    const Size margin = context.is_spacious() ? Size{3, 1} : Size{1, 1};
    const Size available{
        std::min(picture.width - 2 * margin.columns - (context.is_spacious() ? 6 : 0), 80),
        picture.height - 2 * margin.rows};
    const BlockLayout layout(context, menu.blocks, available);
    const Rect inside =
        picture.centred(available.columns, std::min(layout.height(), available.rows));
    brush.canvas.fill(inside.inset(-margin.columns, -margin.rows), brush.palette.window);
    layout.draw(inside, 0);
  } else if (face != menu.rows.end()) {
    draw_landscape(brush, picture);
    draw_portrait_card(brush, *face, shown_name(Seat{context.app().preferences().profile().name}),
                       picture.inset(picture.width / 10, 0), false);
  } else {
    context.painter().draw_emblem(brush, picture);
  }
}

}  // namespace

Rect draw_titled_menu(const DrawContext& context, const app::MenuLayer& layer, Rect column,
                      int max_title_rows) {
  constexpr int gaps = 2;
  const Brush& brush = context.brush;
  const app::Menu& menu = layer.menu();
  const int compact = menu_height(brush, menu, column.width, false);
  const int spacious = menu_height(brush, menu, column.width, true);
  const int wanted =
      context.is_spacious() && spacious + gaps + 4 <= column.height ? spacious : compact;
  const int title_rows = logo_height(
      brush, menu.title, {column.width, std::min(max_title_rows, column.height - wanted - gaps)});
  const int rows = title_rows + gaps + spacious <= column.height ? spacious : compact;
  const int spare = column.height - title_rows - rows;
  column.cut_top(std::max(spare / 4, std::min(spare - 1, 1)));
  draw_logo(brush, column.cut_top(title_rows), menu.title, logo_ramp(brush.palette));
  column.cut_top(std::min(spare, 1));
  draw_menu(brush, layer, column.cut_top(rows));
  return column;
}

void draw_panel(const DrawContext& context, const app::MenuLayer& layer) {
  auto [picture, column] = split_body(context);
  // Every panel's column has the same width, unless its rows need more.
  const int wanted = std::max(44, rows_width(context.brush, layer.menu()) + 4) - column.width;
  const int gained = picture.cut_right(std::min(wanted, picture.width - narrowest_picture)).width;
  column = {column.x - gained, column.y, column.width + gained, column.height};
  draw_menu_title_bar(context, layer.menu().title);
  draw_picture(context, layer.menu(), picture);
  draw_titled_menu(context, layer, without_margins(context, column),
                   std::max(5, column.height / 5));
}

}  // namespace slidestop::view
