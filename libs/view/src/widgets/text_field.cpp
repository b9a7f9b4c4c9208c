#include "widgets/text_field.hpp"

#include "base/unicode.hpp"
#include "i18n/text_layout.hpp"

namespace slidestop::view {

void draw_text_field(const Brush& brush, Rect rect, const controller::TextField& field) {
  constexpr int columns_after_caret = 4;
  brush.box(rect, brush.palette.line);
  const Rect line = rect.inset(2, 1);
  const std::string_view text = field.text();
  std::string_view after = text.substr(field.caret());
  const std::string_view under = after.empty() ? " " : take_grapheme(after);
  const std::string_view before =
      i18n::fitting_suffix(text.substr(0, field.caret()), line.width - columns_after_caret);
  int x = brush.canvas.write(line.x, line.y, before, brush.palette.strong);
  brush.canvas.set_caret({x, line.y});
  x = brush.canvas.write(x, line.y, under, brush.palette.selected);
  brush.line({x, line.y, line.right() - x, 1}, after, brush.palette.strong);
}

}  // namespace slidestop::view
