#include "view/canvas.hpp"

#include <algorithm>

#include "ascii_fallback.hpp"
#include "base/unicode.hpp"

namespace slidestop::view {
namespace {

bool is_printable_ascii(char32_t character) { return character >= U' ' && character < 0x7f; }

/// Terminals that draw lines and blocks wide do the same to Greek and Cyrillic.
int width_of(char32_t character, Glyphs glyphs) {
  const bool is_wide = glyphs == Glyphs::unambiguous && character >= U'Α' && character <= U'ё';
  return is_wide ? 2 : display_width(character);
}

Ink upper_ink(const Cell& cell) {
  return cell.glyph[0] == U'▀' ? cell.style.ink : cell.style.paper;
}

Ink lower_ink(const Cell& cell) {
  return cell.glyph[0] == U'▄' ? cell.style.ink : cell.style.paper;
}

}  // namespace

Canvas::Canvas(Size size, Glyphs glyphs)
    : size_{std::max(0, size.columns), std::max(0, size.rows)},
      glyphs_(glyphs),
      cells_(static_cast<std::size_t>(size_.columns) * size_.rows) {}

void Canvas::set(int x, int y, char32_t character, Style style) {
  Cell* const target = &cell(x, y);
  // Half of a wide character cannot be shown.
  if (target->glyph[0] == 0) target[-1].glyph = {U' '};
  if (x + 1 < size_.columns && target[1].glyph[0] == 0) target[1].glyph = {U' '};
  // Assigning the fields one by one is several times faster than building and copying a cell.
  target->glyph = {character};
  if (style.ink != inherited_ink) target->style.ink = style.ink;
  if (style.paper != inherited_ink) target->style.paper = style.paper;
  // Many terminals show bold black (colour 0) as grey.
  target->style.bold = style.bold && target->style.ink != 0;
  target->style.reverse = style.reverse;
}

void Canvas::put(int x, int y, char32_t character, Style style) {
  fill({x, y, 1, 1}, style, character);
}

void Canvas::fill(Rect rect, Style style, char32_t character) {
  if (!is_printable_ascii(character)) {
    const bool fits = is_printable(character) && display_width(character) == 1;
    character = fits ? ascii_fallback(character, glyphs_) : U'?';
  }
  rect = rect.within(area());
  const bool inherits = style.ink == inherited_ink || style.paper == inherited_ink;
  for (int y = rect.y; y < rect.bottom(); ++y) {
    if (inherits || rect.width < 2) {
      for (int x = rect.x; x < rect.right(); ++x) set(x, y, character, style);
      continue;
    }
    // Only the ends can cut a wide character in two, so the cells between are plain copies.
    set(rect.x, y, character, style);
    set(rect.right() - 1, y, character, style);
    std::fill_n(&cell(rect.x + 1, y), rect.width - 2, Cell(cell(rect.x, y)));
  }
}

void Canvas::put_halves(int x, int y, Ink upper, Ink lower) {
  if ((upper == inherited_ink && lower == inherited_ink) || !area().contains(x, y)) return;
  if (upper == inherited_ink) upper = upper_ink(cell(x, y));
  if (lower == inherited_ink) lower = lower_ink(cell(x, y));
  // A space leaves no seam, whatever the font.
  set(x, y, upper == lower ? U' ' : U'▄', {lower, upper});
}

void Canvas::add_accent(int x, int y, char32_t accent) {
  if (glyphs_ == Glyphs::ascii || !area().contains(x, y)) return;
  auto& glyph = cell(cell(x, y).glyph[0] == 0 ? x - 1 : x, y).glyph;
  if (auto* const free = std::ranges::find(glyph, 0); free != glyph.end()) *free = accent;
}

int Canvas::write_character(int x, int y, char32_t character, Style style) {
  const int width = width_of(character, glyphs_);
  if (!area().contains(x, y)) return width;
  if (style.ink == inherited_ink) style.ink = cell(x, y).style.ink;
  if (style.paper == inherited_ink) style.paper = cell(x, y).style.paper;
  style.ink = legible(style.ink, style.paper);
  character = ascii_fallback(character, glyphs_);
  if (width == 1) {
    set(x, y, character, style);
    return width;
  }
  fill({x, y, width, 1}, style);
  if (is_printable_ascii(character)) {
    cell(x, y).glyph = {character};
  } else if (x + 1 < size_.columns) {
    cell(x, y).glyph = {character};
    cell(x + 1, y).glyph = {};
  }
  return width;
}

int Canvas::write(int x, int y, std::string_view text, Style style) {
  const int start = x;
  while (!text.empty()) {
    // Fast path: ASCII with no combining accent after it needs no Unicode tables.
    if (is_printable_ascii(text[0]) && (text.size() == 1 || is_printable_ascii(text[1]))) {
      x += write_character(x, y, text[0], style);
      text.remove_prefix(1);
      continue;
    }
    for (char32_t character : stable_width_form(take_grapheme(text))) {
      if (!is_printable(character)) character = U'?';
      if (display_width(character) > 0) {
        x += write_character(x, y, character, style);
      } else if (x > start) {
        add_accent(x - 1, y, character);
      }
    }
  }
  return x;
}

void Canvas::copy(const Canvas& source, Rect part, int x, int y) {
  const int across = x - part.x;
  const int down = y - part.y;
  part = part.within(source.area()).within({-across, -down, size_.columns, size_.rows});
  for (int row = part.y; row < part.bottom(); ++row) {
    for (int column = part.x; column < part.right(); ++column) {
      const Cell& original = source.at(column, row);
      if (original.glyph[0] == 0 && column > part.x) continue;
      set(column + across, row + down, U' ', original.style);
      const bool is_wide =
          column + 1 < source.size_.columns && source.at(column + 1, row).glyph[0] == 0;
      if (original.glyph[0] == 0 || (is_wide && column + 1 == part.right())) continue;
      if (is_wide) set(column + across + 1, row + down, 0, original.style);
      cell(column + across, row + down).glyph = original.glyph;
    }
  }
}

std::string Canvas::text_of_row(int y) const {
  std::string text;
  for (int x = 0; x < size_.columns; ++x) {
    for (const char32_t character : at(x, y).glyph) {
      if (character != 0) text += to_utf8(character);
    }
  }
  return text;
}

}  // namespace slidestop::view
