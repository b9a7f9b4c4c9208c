#include "roll_or_stop.hpp"

#include <algorithm>
#include <cmath>

#include "i18n/text_layout.hpp"
#include "tutor/turn_text.hpp"

namespace slidestop::cantstop::ui {
namespace {

/// A row of rolls, of which about the right share is marked as busts. Empty for a tiny risk.
std::string risk_picture(const view::Brush& brush, double risk) {
  constexpr long most_rolls = 20;
  const long all = risk < 0.25 ? std::lround(1 / risk) : 10;
  const long busts = risk < 0.25 ? 1 : std::min(risk < 1 ? 9L : 10L, std::lround(10 * risk));
  const char* const safe = brush.canvas.glyphs() == view::Glyphs::all ? "○" : ".";
  std::string picture;
  for (long roll = 0; roll < all && all <= most_rolls; ++roll) picture += roll < busts ? "●" : safe;
  return picture;
}

struct ButtonLine {
  std::string text;
  view::Style style;
};

/// The most important lines come first, since a low button drops the last.
std::vector<ButtonLine> lines_of(const view::Brush& brush, const OffersShown& shown, int index,
                                 Size room) {
  const view::Palette& palette = brush.palette;
  std::vector<ButtonLine> lines;
  const auto add = [&](const std::string& text, view::Style style) {
    const std::vector<std::string> wrapped = i18n::wrap(text, room.columns);
    if (!lines.empty() && std::ssize(lines) + std::ssize(wrapped) > room.rows) return;
    for (const std::string& line : wrapped) lines.push_back({line, style});
  };
  const view::Style usual = shown.offers[index].action ? palette.strong : palette.faint;
  add(shown.label(brush, index), shown.is_ticked(index) ? palette.advice.in_bold() : usual);
  add(brush.translate(shown.value(index, true)), palette.advice);
  if (!shown.offers[index].action) add(brush.translate(why_not_stop(shown.state)), palette.faint);
  if (const double risk = shown.risk(index); risk > 0) {
    add(brush.translate(phrase("Risk of a bust: {risk}", {{"risk", percentage(risk)}})),
        palette.text);
    add(risk_picture(brush, risk), risk_style(palette, risk));
  }
  return lines;
}

}  // namespace

void draw_large_button(const view::Brush& brush, const OffersShown& shown, int index, Rect rect) {
  const bool is_selected = shown.cursor == index;
  const view::Style style = shown.style(brush.palette, index);
  if (shown.scene.is_open) brush.canvas.add_hotspot(rect, controller::pick(index));
  const bool has_edge = rect.height >= 5;
  Rect inside = rect.inset(has_edge && !brush.has_pixels() ? 1 : 0, has_edge ? 1 : 0);
  for (int x = rect.x + 1; x < rect.right() - 1 && has_edge && brush.has_pixels(); ++x) {
    brush.canvas.put_halves(x, rect.y, view::inherited_ink, style.paper);
    brush.canvas.put_halves(x, rect.bottom() - 1, style.paper, view::inherited_ink);
  }
  brush.canvas.fill(inside, style);
  if (has_edge && !brush.has_pixels())
    brush.box(rect, is_selected ? brush.palette.key : brush.palette.line);

  const std::vector<ButtonLine> lines =
      lines_of(brush, shown, index, {inside.width - 4, inside.height});
  inside = inside.centred(inside.width - 2, static_cast<int>(lines.size()));
  if (is_selected) brush.line(inside, "▸", style);
  for (const ButtonLine& line : lines) {
    brush.line(inside.cut_top(1), line.text, is_selected ? style : line.style, view::Align::centre);
  }
}

}  // namespace slidestop::cantstop::ui
