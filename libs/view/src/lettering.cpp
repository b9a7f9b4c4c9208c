#include "view/lettering.hpp"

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
        typeface[to_lower_case(characters[index][0])].push_back(pieces[index]);
      }
    }
  }
  typeface[U' '] = {".."};
  return typeface;
}

}  // namespace

Picture lettering(std::string_view text, Ink ink, Font font) {
  static std::array<Typeface, 2> typefaces;
  Typeface& typeface = typefaces[static_cast<int>(font)];
  if (typeface.empty()) typeface = read_typeface(font == Font::small ? "small" : "large");
  std::vector<const std::vector<std::string_view>*> shapes;
  int width = -1;
  while (!text.empty()) {
    const auto found = typeface.find(to_lower_case(take_character(text).value_or(0)));
    if (found == typeface.end()) return {};
    shapes.push_back(&found->second);
    width += static_cast<int>(found->second[0].size()) + 1;
  }
  Picture picture(width, font == Font::small ? 5 : 7);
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

}  // namespace slidestop::view
