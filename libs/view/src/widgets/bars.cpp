#include "widgets/bars.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace slidestop::view {
namespace {

constexpr int max_notice_rows = 3;

struct KeyHint {
  std::string label;
  std::string brief;
  controller::Key key;

  int width() const { return display_width(label) + 1 + display_width(brief); }
};

/// If the hints do not fit, drops the least useful first. The exit key always stays, and so does
/// help, which lists the rest.
std::vector<KeyHint> key_hints(const DrawContext& context, int columns, int gap) {
  std::vector<KeyHint> hints;
  int width = -gap;
  for (const controller::Binding& binding : context.controller.bindings()) {
    if (binding.brief.empty()) continue;
    hints.push_back({context.brush.translate(binding.label), context.brush.translate(binding.brief),
                     binding.keys.empty() ? controller::key::other : binding.keys[0]});
    width += hints.back().width() + gap;
  }
  const bool has_escape = std::ranges::count(hints, controller::key::escape, &KeyHint::key) > 0;
  const controller::Key exit_key = has_escape ? controller::key::escape : U'q';
  for (auto index = std::ssize(hints) - 1; width > columns && index > 0; --index) {
    if (hints[index].key == U'h' || hints[index].key == exit_key) continue;
    width -= hints[index].width() + gap;
    hints.erase(hints.begin() + index);
  }
  return hints;
}

int notice_rows(const DrawContext& context, const Phrase& text) {
  return std::min(max_notice_rows, context.brush.rows_for(text, context.body().width - 2));
}

}  // namespace

void draw_title_bar(const DrawContext& context, const Phrase& title, const Phrase& caption) {
  const Brush& brush = context.brush;
  const Style style = brush.palette.bar;
  brush.canvas.fill(brush.canvas.area().row(0), style);
  Rect bar = brush.canvas.area().row(0).inset(1, 0);
  bar.cut_left(brush.line(bar, title, style.in_bold()) + 1);
  brush.line(bar, caption, style, Align::right);
}

void draw_menu_title_bar(const DrawContext& context, const Phrase& place) {
  draw_title_bar(context,
                 phrase("{game}: {place}",
                        {{"game", context.app().game_module().narrator.title()}, {"place", place}}),
                 profile_caption(context));
}

Phrase profile_caption(const DrawContext& context) {
  const std::string name = context.app().preferences().profile().name;
  return name.empty() || is_placeholder_name(name) ? Phrase{} : verbatim(name);
}

void draw_key_bar(const DrawContext& context) {
  const Brush& brush = context.brush;
  const Rect bar = brush.canvas.area().cut_bottom(1);
  const int gap = bar.width >= 120 ? 3 : 2;
  Style key_style = brush.palette.key;
  key_style.reverse = brush.palette.bar.reverse;
  brush.canvas.fill(bar, brush.palette.bar);
  int x = 1;
  for (const KeyHint& hint : key_hints(context, bar.width - 2, gap)) {
    brush.canvas.add_hotspot({x, bar.y, hint.width(), 1}, controller::click_on_key(hint.key));
    x = brush.canvas.write(x, bar.y, hint.label, key_style);
    x = brush.canvas.write(x + 1, bar.y, hint.brief, brush.palette.bar) + gap;
  }
}

void draw_notices(const DrawContext& context) {
  const Brush& brush = context.brush;
  Rect rest = brush.canvas.area();
  const auto show = [&](const Phrase& text, Style style) {
    const Rect strip = rest.cut_top(notice_rows(context, text));
    brush.canvas.fill(strip, style);
    brush.paragraph(strip.inset(1, 0), text, style);
  };
  show(context.app().library().saving_problem(), brush.palette.alert);
  show(context.app().hint(), brush.palette.selected.in_bold());
}

int rows_under_saving_problem(const DrawContext& context) {
  return std::max(0, notice_rows(context, context.app().library().saving_problem()) - 1);
}

}  // namespace slidestop::view
