#include "view/canvas.hpp"

#include <algorithm>

#include "rules/unicode.hpp"

namespace slidestop::view {
namespace {

char32_t ascii_for(char32_t character) {
  constexpr std::u32string_view symbols = U"←→↑↓◂▸▲△●○•·★☆✓×…─│╭╮╰╯█░▏";
  constexpr std::u32string_view symbol_likenesses = U"<>^v<>^+XOo.*.*x~-|++++#:_";
  constexpr char32_t first_accented = U'À';
  constexpr std::u32string_view accented_likenesses =
      U"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";
  static_assert(symbols.size() == symbol_likenesses.size());

  if (character < 0x80) return character;
  if (const auto index = symbols.find(character); index != std::u32string_view::npos) {
    return symbol_likenesses[index];
  }
  const std::size_t index = character - first_accented;
  return index < accented_likenesses.size() ? accented_likenesses[index] : U'?';
}

/// Terminals disagree on the width of the emoji sequences that these make, which shifts the row.
bool joins_emoji(char32_t character) {
  return character == 0x200d || character == 0xfe0f || character == 0x20e3;
}

}  // namespace

Canvas::Canvas(controller::Size size, bool ascii)
    : size_{std::max(0, size.columns), std::max(0, size.rows)},
      ascii_(ascii),
      cells_(static_cast<std::size_t>(size_.columns) * size_.rows) {}

void Canvas::set(int x, int y, char32_t character, Style style) {
  Cell& target = cell(x, y);
  if (style.ink == inherited_ink) style.ink = target.style.ink;
  if (style.paper == inherited_ink) style.paper = target.style.paper;
  // Many terminals show the first colour, black, as grey when it is bold.
  if (style.ink == 0) style.bold = false;
  target = {{character}, style};
}

void Canvas::put(int x, int y, char32_t character, Style style) {
  if (!area().contains(x, y)) return;
  // Half of a wide character cannot be shown.
  if (cell(x, y).glyph[0] == 0) cell(x - 1, y).glyph = {U' '};
  if (x + 1 < size_.columns && cell(x + 1, y).glyph[0] == 0) cell(x + 1, y).glyph = {U' '};
  set(x, y, ascii_ ? ascii_for(character) : character, style);
}

void Canvas::fill(Rect rect, Style style, char32_t character) {
  for (int y = rect.y; y < rect.bottom(); ++y) {
    for (int x = rect.x; x < rect.right(); ++x) put(x, y, character, style);
  }
}

void Canvas::add_accent(int x, int y, char32_t accent) {
  if (ascii_ || joins_emoji(accent) || !area().contains(x, y)) return;
  auto& glyph = cell(cell(x, y).glyph[0] == 0 ? x - 1 : x, y).glyph;
  if (auto* const free = std::ranges::find(glyph, 0); free != glyph.end()) *free = accent;
}

int Canvas::write(int x, int y, std::string_view text, Style style) {
  const int start = x;
  while (!text.empty()) {
    char32_t character = take_character(text).value_or(U'?');
    if (!is_printable(character)) character = U'?';
    const int width = display_width(character);
    if (width == 0 && x > start) add_accent(x - 1, y, character);
    if (width == 1) put(x, y, character, style);
    if (width == 2) {
      fill({x, y, 2, 1}, style, U'?');
      if (!ascii_ && area().contains(x, y) && area().contains(x + 1, y)) {
        cell(x, y).glyph = {character};
        cell(x + 1, y).glyph = {};
      }
    }
    x += width;
  }
  return x;
}

std::optional<controller::Hotspot> Canvas::hotspot_at(int x, int y) const {
  const auto found = std::find_if(hotspots_.rbegin(), hotspots_.rend(),
                                  [&](const auto& entry) { return entry.first.contains(x, y); });
  if (found == hotspots_.rend()) return std::nullopt;
  return found->second;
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
