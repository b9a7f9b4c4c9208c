// The frame of every window, and the windows that hold a menu or ask for text.

#include <fmt/format.h>

#include <cmath>

#include "base/unicode.hpp"
#include "screens/screens.hpp"
#include "widgets/bars.hpp"
#include "widgets/landscape.hpp"
#include "widgets/menu.hpp"
#include "widgets/portraits.hpp"
#include "widgets/text_field.hpp"

namespace slidestop::view {
namespace {

Size window_margin(const DrawContext& context) {
  return context.is_spacious() ? Size{4, 2} : Size{2, 1};
}

/// Dims the pixel art and erases the text, so that only the window can be read.
void fade(const Brush& brush, Rect rect) {
  if (!brush.has_pixels() || brush.palette.art.is_minimal) {
    brush.canvas.fill(rect, brush.palette.base);
    return;
  }
  std::array<Ink, 256> faded{};
  const auto faint = [&](Ink ink) {
    if (!is_fixed(ink)) return ink;
    if (brush.palette.art.is_smooth) return blend(ink, brush.palette.base.paper, 0.75);
    // Fade to greys: the terminal has too few dark colours to keep the shapes.
    const Ink paper = brush.palette.base.paper;
    const Ink toward = brush.palette.art.is_night ? white : black;
    if (faded[ink] == 0) faded[ink] = blend(paper, toward, 0.06 * std::log2(contrast(ink, paper)));
    return faded[ink];
  };
  for (int y = rect.y; y < rect.bottom(); ++y) {
    for (int x = rect.x; x < rect.right(); ++x) {
      const Cell& cell = brush.canvas.at(x, y);
      const Ink lower = cell.glyph[0] == U'▄' ? cell.style.ink : cell.style.paper;
      brush.canvas.put_halves(x, y, faint(cell.style.paper), faint(lower));
    }
  }
}

int reading_width(const DrawContext& context) { return context.is_spacious() ? 60 : 52; }

bool has_picture(const app::Menu& menu) {
  return !menu.picture.portrait.empty() || std::ranges::any_of(menu.rows, [](const app::Row& row) {
    return !row.look.portrait.empty();
  });
}

void draw_window_picture(const Brush& brush, const app::MenuLayer& layer, Rect rect) {
  const app::Menu& menu = layer.menu();
  const bool shows_row = !menu.rows.empty() && !menu.rows[layer.cursor()].look.portrait.empty();
  const app::MenuPicture picture =
      shows_row ? app::MenuPicture{menu.rows[layer.cursor()].look.portrait} : menu.picture;
  if (picture.portrait.empty()) return;
  rect = rect.cut_left(portrait_size.columns);
  draw_face(brush, rect.cut_top(portrait_size.rows), picture.portrait, brush.palette.text);
  brush.line(rect.cut_top(1), picture.caption, brush.palette.key, Align::centre);
}

}  // namespace

Size max_window_size(const DrawContext& context) {
  const Size margin = window_margin(context);
  const int rows =
      context.body().height - rows_under_saving_problem(context) - (context.is_spacious() ? 2 : 0);
  return {context.body().width - 2 * margin.columns - 2, rows - 2 * margin.rows};
}

Rect draw_window_frame(const DrawContext& context, const Phrase& title, Size inside) {
  const Brush& brush = context.brush;
  const Size margin = window_margin(context);
  Rect body = context.body();
  const auto* const below = dynamic_cast<app::MenuLayer*>(&context.app().layers().screen());
  // The chooser and the title hold nothing worth keeping in view, so a landscape replaces them.
  if (below != nullptr && below->menu().form <= app::Menu::Form::title && brush.has_pixels()) {
    draw_landscape(brush, body, 1);
  } else {
    fade(brush, body);
  }
  brush.canvas.clear_hotspots();
  body.cut_top(rows_under_saving_problem(context));
  const Rect window =
      body.centred(inside.columns + 2 * margin.columns, inside.rows + 2 * margin.rows);
  brush.canvas.fill(window, brush.palette.window);
  brush.box(window, brush.palette.faint);
  brush.line(window.inset(2, 0), fmt::format(" {} ", brush.translate(title)), brush.palette.key,
             Align::centre);
  return window.inset(margin.columns, margin.rows);
}

void draw_menu_window(const DrawContext& context, const app::MenuLayer& layer) {
  const Brush& brush = context.brush;
  const app::Menu& menu = layer.menu();
  Size available = max_window_size(context);
  int columns = std::max({reading_width(context), rows_width(brush, menu),
                          display_width(brush.translate(menu.title)) + 4});
  Size picture_size{portrait_size.columns + 2, portrait_size.rows + 1};
  if (!has_picture(menu) || columns + picture_size.columns > available.columns)
    picture_size = {0, 0};
  available.columns -= picture_size.columns;
  columns = std::min(columns, available.columns);
  if (menu_height(brush, menu, columns, false) > available.rows) {
    columns = std::max(columns, std::min(available.columns, 74));
  }
  const bool spacious = menu_height(brush, menu, columns, true) <= available.rows * 3 / 4;
  const int rows = std::min(available.rows, menu_height(brush, menu, columns, spacious));
  Rect inside = draw_window_frame(
      context, menu.title, {picture_size.columns + columns, std::max(rows, picture_size.rows)});
  if (picture_size.columns > 0)
    draw_window_picture(brush, layer, inside.cut_left(picture_size.columns));
  draw_menu(brush, layer, inside.cut_top(rows));
}

void draw_text_entry(const DrawContext& context, const app::TextEntry& entry) {
  const Brush& brush = context.brush;
  const int columns = reading_width(context) + 12;
  const int prompt = brush.rows_for(entry.prompt, columns);
  const int rows = prompt + text_field_height + std::max(1, brush.rows_for(entry.problem, columns));
  Rect inside = draw_window_frame(context, entry.title,
                                  {columns, std::min(rows, max_window_size(context).rows)});
  brush.paragraph(inside.cut_top(prompt), entry.prompt, brush.palette.text);
  draw_text_field(brush, inside.cut_top(text_field_height), context.controller.field());
  brush.paragraph(inside, entry.problem, brush.palette.bad);
}

}  // namespace slidestop::view
