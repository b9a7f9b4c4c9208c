// A picture beside one column with a menu: each game's title, and the menus that it leads to.

#include <algorithm>

#include "app/menus/navigation.hpp"
#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/block_layout.hpp"
#include "widgets/landscape.hpp"
#include "widgets/logo.hpp"
#include "widgets/menu.hpp"
#include "widgets/portrait_card.hpp"
#include "widgets/portraits.hpp"

namespace slidestop::view {
namespace {

/// The least that a game's emblem can be drawn in.
constexpr int narrowest_picture = 36;

Rect without_margins(const Frame& frame, Rect column) {
  return column.inset(frame.is_roomy() ? 2 : 1, 0);
}

void draw_own_card(const Frame& frame, Rect card) {
  const Brush& brush = frame.brush;
  const Seat own{frame.app().preferences().profile().name};
  brush.canvas.fill(card, brush.palette.card);
  brush.canvas.add_hotspot(card, controller::click_on_key(U'p'));
  const int scale = face_scale(card.size());
  draw_face(brush, card.cut_left(portrait_size.columns * scale + 2),
            app::portrait_of(frame.app(), own), brush.palette.text);
  card = card.centred(card.width - 2, 4);
  brush.line(card.cut_top(2), shown_name(own), brush.palette.key);
  brush.paragraph(
      card,
      own.name == nameless ? phrase("Press P to give your name.") : phrase("Not you? Press P."),
      brush.palette.faint);
}

/// Things to read, or else the face of the person whom the menu is about, or else the game's own.
void draw_picture(const Frame& frame, const app::Menu& menu, Rect picture) {
  const Brush& brush = frame.brush;
  const auto face = std::ranges::find_if(
      menu.rows, [](const app::Row& row) { return !row.look.portrait.empty(); });
  if (!menu.blocks.empty()) {
    draw_landscape(brush, picture, 1);
    const Size margin = frame.is_roomy() ? Size{3, 1} : Size{1, 1};
    const Size room{std::min(picture.width - 2 * margin.columns - (frame.is_roomy() ? 6 : 0), 80),
                    picture.height - 2 * margin.rows};
    const Sheet sheet(frame, menu.blocks, room);
    const Rect inside = picture.centred(room.columns, std::min(sheet.height(), room.rows));
    brush.canvas.fill(inside.inset(-margin.columns, -margin.rows), brush.palette.window);
    sheet.draw(inside, 0);
  } else if (face != menu.rows.end()) {
    draw_landscape(brush, picture);
    draw_portrait_card(brush, *face, shown_name(Seat{frame.app().preferences().profile().name}),
                       picture.inset(picture.width / 10, 0), false);
  } else {
    frame.painter().draw_emblem(brush, picture);
  }
}

}  // namespace

Rect draw_named_menu(const Frame& frame, const app::MenuLayer& layer, Rect column,
                     int tallest_name) {
  constexpr int gaps = 2;
  const Brush& brush = frame.brush;
  const app::Menu& menu = layer.menu();
  const int tight = menu_height(brush, menu, column.width, false);
  const int airy = menu_height(brush, menu, column.width, true);
  const int wanted = frame.is_roomy() && airy + gaps + 4 <= column.height ? airy : tight;
  const int name = logo_height(
      brush, menu.title, {column.width, std::min(tallest_name, column.height - wanted - gaps)});
  const int rows = name + gaps + airy <= column.height ? airy : tight;
  const int spare = column.height - name - rows;
  column.cut_top(std::max(spare / 4, std::min(spare - 1, 1)));
  draw_logo(brush, column.cut_top(name), menu.title, logo_ramp(brush.palette));
  column.cut_top(std::min(spare, 1));
  draw_menu(brush, layer, column.cut_top(rows));
  return column;
}

void draw_title(const Frame& frame, const app::MenuLayer& layer) {
  const auto [picture, column] = halves_of(frame);
  draw_title_bar(frame, layer.menu().title, who_is_playing(frame));
  frame.painter().draw_emblem(frame.brush, picture);
  Rect rest = draw_named_menu(frame, layer, without_margins(frame, column), column.height / 3);
  const int scale = face_scale({rest.width / 2, rest.height - 2});
  rest.cut_bottom(1);
  if (rest.height > portrait_size.rows)
    draw_own_card(frame, rest.cut_bottom(portrait_size.rows * scale));
}

void draw_panel(const Frame& frame, const app::MenuLayer& layer) {
  auto [picture, column] = halves_of(frame);
  // Every panel has the same column, unless its rows need more.
  const int wanted = std::max(44, rows_width(frame.brush, layer.menu()) + 4) - column.width;
  const int gained = picture.cut_right(std::min(wanted, picture.width - narrowest_picture)).width;
  column = {column.x - gained, column.y, column.width + gained, column.height};
  draw_place_bar(frame, layer.menu().title);
  draw_picture(frame, layer.menu(), picture);
  draw_named_menu(frame, layer, without_margins(frame, column), std::max(5, column.height / 5));
}

}  // namespace slidestop::view
