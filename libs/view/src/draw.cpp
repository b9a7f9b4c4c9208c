#include "view/draw.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "controller/keys.hpp"
#include "rules/overloaded.hpp"
#include "rules/unicode.hpp"
#include "screens.hpp"

namespace slidestop::view {
namespace {

using controller::Binding;

int width_of(const std::vector<Binding>& bindings) {
  int width = -1;
  for (const Binding& binding : bindings) {
    width += display_width(binding.label) + 1 + display_width(binding.brief) + 2;
  }
  return width;
}

void draw_key_bar(const Painter& painter) {
  const Rect bar = painter.canvas.area().row(painter.canvas.area().height - 1);
  auto bindings = bindings_of(painter.model);
  std::erase_if(bindings, [](const Binding& binding) { return binding.brief.empty(); });
  // The last four lead to everything else: rules, help, the menu and quitting.
  constexpr std::size_t always_shown = 4;
  while (width_of(bindings) > bar.width && bindings.size() > always_shown) {
    bindings.erase(bindings.end() - always_shown - 1);
  }

  painter.canvas.fill(bar, painter.palette.bar);
  int x = 1;
  for (const Binding& binding : bindings) {
    const int start = x;
    x = painter.canvas.write(x, bar.y, binding.label, painter.palette.key);
    const int middle = (start + x) / 2;
    x = painter.canvas.write(x + 1, bar.y, binding.brief, painter.palette.bar) + 2;
    if (binding.keys.empty()) continue;
    painter.canvas.add_hotspot({start, bar.y, x - 2 - start, 1},
                               controller::KeyPress{binding.keys[0]});
    // Of a pair of arrows the first goes back, and that is the binding's second key.
    if (binding.label == "←→" || binding.label == "↑↓") {
      painter.canvas.add_hotspot({start, bar.y, middle - start, 1},
                                 controller::KeyPress{binding.keys[1]});
    }
  }
}

void draw_status_line(const Painter& painter) {
  const auto& model = painter.model;
  const std::string& text = model.hint.empty() ? model.warning : model.hint;
  if (text.empty()) return;
  const Rect line = painter.canvas.area().row(painter.canvas.area().height - 2);
  painter.canvas.fill(line, painter.palette.alert);
  const Rect inside = line.inset(1, 0);
  if (display_width(text) <= inside.width) {
    painter.line(inside, text, painter.palette.alert);
    return;
  }
  // What makes it long is a path in the middle, and the cause comes after that.
  const int cut =
      painter.line({inside.x, inside.y, inside.width / 2, 1}, text, painter.palette.alert).right();
  painter.line({cut, inside.y, inside.right() - cut, 1}, ending_of(text, inside.right() - cut),
               painter.palette.alert);
}

void draw_too_small(const Painter& painter) {
  const Rect area = painter.canvas.area();
  const auto* menu = std::get_if<controller::MenuWindow>(&painter.model.layers.back());
  const std::string text =
      menu != nullptr && menu->kind == controller::MenuKind::ask_quit
          ? "Quit? Press Y for yes, or N for no."
          : fmt::format(
                "Too small: need {}x{}.\nThis window is {}x{}. Make it bigger, and your "
                "game will be here. Q quits.",
                controller::smallest_size.columns, controller::smallest_size.rows, area.width,
                area.height);
  const int rows = std::min(area.height, rows_needed(text, area.width));
  Flow(painter, area.centred(area.width, rows)).say(text, {}, Align::centre);
}

void draw_layer(const Painter& painter, const controller::Layer& layer) {
  std::visit(
      Overloaded{[&](const controller::MenuWindow& window) {
                   (window.kind == controller::MenuKind::title ? draw_title : draw_menu)(painter,
                                                                                         window);
                 },
                 [&](const controller::TextWindow& window) { draw_text_window(painter, window); },
                 [&](const controller::EntryWindow& window) { draw_entry_window(painter, window); },
                 [&](const controller::GameList& list) { draw_game_list(painter, list); },
                 [&](const controller::Table& table) { draw_table(painter, table); },
                 [&](const controller::Replay& replay) { draw_replay(painter, replay); }},
      layer);
}

}  // namespace

Canvas draw(const controller::Model& model, const Display& display) {
  Canvas canvas(model.size, !display.unicode);
  const Painter painter{canvas, model, palette_for(model.theme(), display), display.unicode};
  canvas.fill(canvas.area(), painter.palette.base);
  if (!is_big_enough(model.size)) {
    draw_too_small(painter);
    return canvas;
  }
  const bool has_window = &model.layers.back() != &model.screen();
  if (has_window && model.screen_index() == 0) {
    painter.title_bar(title_of(model.game), "");
  } else {
    draw_layer(painter, model.screen());
  }
  if (has_window) draw_layer(painter, model.layers.back());
  draw_status_line(painter);
  draw_key_bar(painter);
  return canvas;
}

}  // namespace slidestop::view
