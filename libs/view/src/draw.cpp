#include "view/draw.hpp"

#include "app/boards/board.hpp"
#include "screens/screens.hpp"
#include "widgets/bars.hpp"

namespace slidestop::view {
namespace {

using app::Layer;
using Form = app::Menu::Form;

Glyphs glyphs_of(const Display& display) {
  if (!display.unicode) return Glyphs::ascii;
  return display.wide_ambiguous ? Glyphs::unambiguous : Glyphs::all;
}

void draw_too_small(const DrawContext& context) {
  const Brush& brush = context.brush;
  const Size size = context.controller.size();
  const Phrase request = phrase("Please make this window bigger.");
  const Phrase sizes = phrase("It is {columns} by {rows}, and needs {wide} by {high}. Q quits.",
                              {{"columns", size.columns},
                               {"rows", size.rows},
                               {"wide", controller::smallest_size.columns},
                               {"high", controller::smallest_size.rows}});
  Rect rest = brush.canvas.area();
  rest.cut_top(
      (size.rows - brush.rows_for(request, rest.width) - brush.rows_for(sizes, rest.width)) / 2);
  rest.cut_top(brush.paragraph(rest, request, brush.palette.key, Align::centre));
  brush.paragraph(rest, sizes, brush.palette.text, Align::centre);
}

void draw_menu_screen(const DrawContext& context, const app::MenuLayer& layer) {
  switch (layer.menu().form) {
    case Form::game_chooser: return draw_game_chooser(context, layer);
    case Form::title: return draw_home(context, layer);
    case Form::results: return draw_results(context, layer);
    case Form::cards: return draw_coach_cards(context, layer);
    case Form::ladder: return draw_ladder(context, layer);
    case Form::gallery: return draw_gallery(context, layer);
    case Form::setup: return draw_setup(context, layer);
    case Form::window:
    case Form::panel: return draw_menu_window(context, layer);
  }
}

void draw_layer(const DrawContext& context, const Layer& layer) {
  if (const auto* const menu = dynamic_cast<const app::MenuLayer*>(&layer))
    return draw_menu_screen(context, *menu);
  if (const auto* const page = dynamic_cast<const app::PageLayer*>(&layer))
    return draw_page(context, *page);
  if (const auto* const entry = dynamic_cast<const app::TextEntry*>(&layer))
    return draw_text_entry(context, *entry);
  if (const auto* const replay = dynamic_cast<const app::ReplayLayer*>(&layer))
    return draw_replay(context, *replay);
  if (const auto* const editor = dynamic_cast<const app::EditorLayer*>(&layer))
    return draw_editor(context, *editor);
  draw_board_screen(context);
}

/// Draws the screen, and only the topmost window over it.
void draw_layers(const DrawContext& context) {
  const Layer& screen = context.app().layers().screen();
  Layer& top = context.app().layers().top();
  const auto* const menu = dynamic_cast<app::MenuLayer*>(&top);
  const bool fills_screen =
      menu != nullptr && (menu->menu().form == Form::results || menu->menu().form == Form::cards);
  if (fills_screen) return draw_menu_screen(context, *menu);
  if (menu != nullptr && menu->menu().form == Form::panel) {
    const auto* const below = dynamic_cast<app::MenuLayer*>(&context.app().layers().screen());
    const bool is_over_title = below != nullptr && below->menu().form == Form::title;
    if (is_over_title || !menu->menu().blocks.empty()) return draw_panel(context, *menu);
  }
  draw_layer(context, screen);
  if (&top != &screen) draw_layer(context, top);
}

}  // namespace

InteractiveCanvas draw(const controller::Controller& controller, const Display& display) {
  InteractiveCanvas canvas(controller.size(), glyphs_of(display));
  const Palette palette = palette_for(controller.app().preferences().settings().theme, display);
  const Brush brush{canvas, palette, controller.app().preferences().language()};
  const DrawContext context{brush, controller};
  canvas.fill(canvas.area(), palette.base);
  if (controller::is_big_enough(controller.size())) {
    draw_layers(context);
    draw_key_bar(context);
    draw_notices(context);
  } else {
    draw_too_small(context);
  }
  return canvas;
}

controller::PageFit measure_page(const app::PageLayer& page,
                                 const controller::Controller& controller, const Display& display) {
  InteractiveCanvas canvas({0, 0}, glyphs_of(display));
  const Palette palette = palette_for(controller.app().preferences().settings().theme, display);
  const Brush brush{canvas, palette, controller.app().preferences().language()};
  return page_fit({brush, controller}, page);
}

}  // namespace slidestop::view
