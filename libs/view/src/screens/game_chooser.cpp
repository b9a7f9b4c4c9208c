// The game chooser.

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"
#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/landscape.hpp"
#include "widgets/logo.hpp"

namespace slidestop::view {
namespace {

/// Draws a game's emblem in a border, over its name.
void draw_game_tile(const DrawContext& context, const app::MenuLayer& layer, int index, Rect rect) {
  const Brush& brush = context.brush;
  const app::Row& row = layer.menu().rows[index];
  const bool selected = index == layer.cursor();
  const Style style = selected ? brush.palette.selected : brush.palette.bar;
  brush.canvas.add_hotspot(rect, controller::pick(index));
  const Rect plate = rect.cut_bottom(context.is_spacious() ? 3 : 1);
  const Rect picture{rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 1};
  if (brush.has_pixels()) {
    for (int x = rect.x; x < rect.right(); ++x) {
      brush.canvas.put_halves(x, rect.y, inherited_ink, style.paper);
    }
    brush.canvas.fill({rect.x, picture.y, rect.width, picture.height}, style);
  } else {
    brush.box({rect.x, rect.y, rect.width, rect.height + 1},
              selected ? brush.palette.key : brush.palette.line);
  }
  brush.canvas.fill(picture, brush.palette.base);
  context.painter_of(row.look.game.value()).draw_emblem(brush, picture);
  const Style plate_style = selected || brush.has_pixels() ? style : brush.palette.card;
  brush.canvas.fill(plate, plate_style);
  const std::string name = brush.translate(row.label);
  brush.line(plate.row(plate.height / 2).inset(1, 0), to_utf8(row.key), plate_style);
  brush.line(plate.row(plate.height / 2), selected ? fmt::format("▸ {} ◂", name) : name,
             plate_style.in_bold(), Align::centre);
}

void draw_chooser_buttons(const Brush& brush, const app::MenuLayer& layer, int first, Rect rect) {
  const std::vector<app::Row>& rows = layer.menu().rows;
  const auto width_of = [&](int index) {
    return display_width(brush.translate(rows[index].label)) + 4;
  };
  int total = -1;
  for (int index = first; index < std::ssize(rows); ++index) total += width_of(index) + 1;
  rect = rect.centred(std::min(total, rect.width), rect.height);
  for (int index = first; index < std::ssize(rows); ++index) {
    brush.button(rect.cut_left(width_of(index)), {.label = rows[index].label,
                                                  .selected = index == layer.cursor(),
                                                  .click = controller::pick(index)});
    rect.cut_left(1);
  }
}

}  // namespace

void draw_game_chooser(const DrawContext& context, const app::MenuLayer& layer) {
  const Brush& brush = context.brush;
  const app::Menu& menu = layer.menu();
  const bool spacious = context.is_spacious();
  draw_title_bar(context, menu.title, profile_caption(context));
  Rect body = context.body();
  Rect footer = body.cut_bottom(spacious ? 6 : 3);
  const Rect backdrop = body;
  body.cut_top(1);
  const Rect heading =
      body.cut_top(std::max(brush.has_pixels() ? 4 : 5, (body.height + 1) / 4 - (spacious ? 0 : 1)))
          .inset(2, 0);
  draw_landscape(brush, backdrop, spacious ? 2 : 0,
                 {heading.x, backdrop.y, heading.width, heading.height + 1});
  draw_logo(brush, heading, menu.title, logo_ramp(brush.palette));

  const auto games = static_cast<int>(std::ranges::count_if(
      menu.rows, [](const app::Row& row) { return row.look.game.has_value(); }));
  body.cut_bottom(brush.has_pixels() || spacious ? 1 : 0);
  const int pitch = std::min(body.width / std::max(1, games), body.height * 3);
  Rect tiles = body.centred(pitch * games, body.height);
  for (int index = 0; index < games; ++index) {
    draw_game_tile(context, layer, index,
                   tiles.cut_left(pitch).inset(pitch / 20 - (spacious ? 0 : 1), 0));
  }
  const Rect buttons = footer.cut_bottom(spacious ? 3 : 1);
  footer.cut_top(spacious ? 1 : 0);
  brush.line(footer.cut_top(1), menu.text, brush.palette.strong, Align::centre);
  brush.paragraph(footer.inset(1, 0), menu.rows.at(layer.cursor()).help, brush.palette.advice,
                  Align::centre);
  draw_chooser_buttons(brush, layer, games, buttons);
}

}  // namespace slidestop::view
