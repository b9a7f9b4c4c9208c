#include "view/brush.hpp"

#include <algorithm>
#include <cmath>

#include "base/unicode.hpp"
#include "i18n/text_layout.hpp"

namespace slidestop::view {

int Brush::line(Rect rect, std::string_view text, Style style, Align align) const {
  if (rect.height < 1) return rect.x;
  const int spare = rect.width - display_width(text);
  if (spare < 0) return canvas.write(rect.x, rect.y, i18n::shortened(text, rect.width), style);
  return canvas.write(rect.x + spare * static_cast<int>(align) / 2, rect.y, text, style);
}

int Brush::line(Rect rect, const Phrase& text, Style style, Align align) const {
  return line(rect, translate(text), style, align);
}

int Brush::paragraph(Rect rect, const Phrase& text, Style style, Align align) const {
  std::vector<std::string> lines = i18n::wrap(translate(text), rect.width);
  const int rows = std::max(0, std::min(rect.height, static_cast<int>(lines.size())));
  // Overfill the last line, so that its ellipsis shows that text was cut.
  if (rows > 0 && rows < std::ssize(lines)) lines[rows - 1] += " " + lines[rows];
  for (int row = 0; row < rows; ++row) line(rect.row(row), lines[row], style, align);
  return rows;
}

int Brush::rows_for(const Phrase& text, int columns) const {
  return static_cast<int>(i18n::wrap(translate(text), columns).size());
}

void Brush::block(Rect rect, Style style) const {
  // Many fonts leave a seam between rows of full blocks, but spaces leave none.
  has_pixels() ? canvas.fill(rect, {.paper = style.ink}) : canvas.fill(rect, style, U'█');
}

void Brush::box(Rect rect, Style style) const {
  const int right = rect.right() - 1;
  const int bottom = rect.bottom() - 1;
  for (const int y : {rect.y, bottom}) canvas.fill({rect.x, y, rect.width, 1}, style, U'─');
  for (const int x : {rect.x, right}) canvas.fill({x, rect.y, 1, rect.height}, style, U'│');
  canvas.put(rect.x, rect.y, U'╭', style);
  canvas.put(right, rect.y, U'╮', style);
  canvas.put(rect.x, bottom, U'╰', style);
  canvas.put(right, bottom, U'╯', style);
}

Style Brush::button(Rect rect, const Button& button) const {
  const Style style =
      button.selected ? button.selected_style.value_or(palette.selected) : palette.card;
  Rect row = rect.row((rect.height - 1) / 2);
  if (rect.height == 3 && has_pixels()) {
    // Fill only half of each outer row, so that stacked buttons can share a row.
    for (int x = rect.x; x < rect.right(); ++x) {
      canvas.put_halves(x, rect.y, inherited_ink, style.paper);
      canvas.put_halves(x, rect.y + 2, style.paper, inherited_ink);
    }
  }
  canvas.fill(rect.height == 3 ? row : rect, style);
  line(row.cut_left(2), button.selected ? "▸" : "", style);
  if (!button.key.empty()) {
    const Rect place = row.cut_left(display_width(button.key) + 1);
    line(place, button.key, button.selected ? style : palette.key);
  }
  line(row, button.label, style);
  if (button.click) canvas.add_hotspot(rect, *button.click);
  return style;
}

void Brush::gauge(Rect rect, double share, Style style) const {
  int filled = static_cast<int>(std::lround(std::clamp(share, 0.0, 1.0) * rect.width));
  if (share < 1) filled = std::min(filled, rect.width - 1);
  if (share > 0) filled = std::max(filled, 1);
  Style empty = palette.line;
  empty.paper = style.paper;
  empty.reverse = style.reverse;
  canvas.fill(rect.row(0), empty, U'·');
  canvas.fill(rect.row(0).cut_left(filled), style, U'■');
}

void Brush::meter(Rect rect, const Phrase& label, double share, Style style) const {
  constexpr int shortest_gauge = 5;
  line(rect.cut_right(5), percentage(share), style.in_bold(), Align::right);
  const std::string label_text = translate(label);
  const int columns = std::min(display_width(label_text), rect.width - shortest_gauge - 1);
  line(rect.cut_left(columns), label_text, palette.text);
  rect.cut_left(1);
  gauge(rect, share, style);
}

}  // namespace slidestop::view
