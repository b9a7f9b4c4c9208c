#pragma once

#include <cstdint>
#include <string_view>

#include "view/picture.hpp"

namespace slidestop::view {

enum class Font : std::uint8_t {
  small,   ///< 5 pixels high, and a digit is 3 wide.
  large,   ///< 7 pixels high and bold, and a digit is 6 wide.
  digits,  ///< 9 pixels high and 8 wide, with no letters.
};

/// Renders one line of capitals in a bitmap font, one pixel apart. The picture is empty if the font
/// lacks any character, and the caller should then write ordinary text.
Picture lettering(std::string_view text, Ink ink, Font font = Font::small);

/// Without pixel art: the rows that `write_shape` takes.
int shape_rows(const Canvas& canvas, const Picture& shape);
/// Without pixel art: draws the picture's outline in the text's colour, centred in the rectangle.
void write_shape(Canvas& canvas, const Picture& shape, Style style, Rect rect);

}  // namespace slidestop::view
