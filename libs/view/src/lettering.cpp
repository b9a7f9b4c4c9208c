#include "view/lettering.hpp"

#include <algorithm>
#include <map>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace slidestop::assets {
std::string_view fonts();
}

namespace slidestop::view {
namespace {

/// Each character's rows, with `#` where it is inked.
using Typeface = std::map<char32_t, std::vector<std::string_view>>;

/// A font file has paragraphs: a line of characters, and under it their bitmaps side by side.
Typeface read_typeface(std::string_view name) {
  Typeface typeface;
  for (const EmbeddedFile& file : embedded_files(assets::fonts())) {
    if (file.name != name) continue;
    std::vector<std::string_view> characters;
    for (const std::string_view line : split(file.text, '\n')) {
      const std::vector<std::string_view> pieces = words(line);
      if (characters.empty() || pieces.size() != characters.size()) {
        characters = pieces;
        continue;
      }
      for (std::size_t index = 0; index < pieces.size(); ++index) {
        std::string_view character = characters[index];
        typeface[to_lower_case(take_character(character).value_or(0))].push_back(pieces[index]);
      }
    }
  }
  typeface[U' '] = typeface[U'\u00a0'] = {".."};
  return typeface;
}

}  // namespace

Picture lettering(std::string_view text, Ink ink, Font font) {
  constexpr std::array names{"small", "large", "digits"};
  static std::array<Typeface, names.size()> typefaces;
  Typeface& typeface = typefaces[static_cast<int>(font)];
  if (typeface.empty()) typeface = read_typeface(names[static_cast<int>(font)]);
  std::vector<const std::vector<std::string_view>*> shapes;
  int width = -1;
  while (!text.empty()) {
    const char32_t character = to_lower_case(take_character(text).value_or(0));
    // A letter with an accent that the font lacks goes without it.
    const auto found =
        typeface.find(typeface.contains(character) ? character : base_character(character));
    if (found == typeface.end()) return {};
    shapes.push_back(&found->second);
    width += static_cast<int>(found->second[0].size()) + 1;
  }
  Picture picture(width, static_cast<int>(typeface.at(U'0').size()));
  int left = 0;
  for (const auto* const rows : shapes) {
    for (int y = 0; y < std::ssize(*rows); ++y) {
      for (int x = 0; x < std::ssize((*rows)[y]); ++x) {
        if ((*rows)[y][x] == '#') picture.set(left + x, y, ink);
      }
    }
    left += static_cast<int>(rows->front().size()) + 1;
  }
  return picture;
}

int shape_rows(const Canvas& canvas, const Picture& shape) {
  return canvas.glyphs() == Glyphs::all ? shape.rows() : shape.height();
}

void write_shape(Canvas& canvas, const Picture& shape, Style style, Rect rect) {
  const auto has = [&](int x, int y) { return shape.at(x, y) != inherited_ink; };
  const bool has_halves = canvas.glyphs() == Glyphs::all;
  const int margin = shape.height() % 2;
  // Without half blocks a pixel takes a whole row, and so two columns if there is room.
  const int stretch = !has_halves && 2 * shape.width() <= rect.width ? 2 : 1;
  rect = rect.centred(stretch * shape.width(), shape_rows(canvas, shape)).within(rect);
  for (int y = 0; y < rect.height; ++y) {
    for (int x = 0; x < rect.width; ++x) {
      const bool upper = has_halves ? has(x, 2 * y - margin) : has(x / stretch, y);
      const bool lower = has_halves ? has(x, 2 * y + 1 - margin) : upper;
      // A reversed space is solid on any terminal, and leaves no seam.
      if (upper && lower)
        canvas.put(rect.x + x, rect.y + y, U' ', {.ink = style.ink, .reverse = true});
      if (upper != lower) canvas.put(rect.x + x, rect.y + y, upper ? U'▀' : U'▄', {style.ink});
    }
  }
}

}  // namespace slidestop::view
