#pragma once

#include <cstdint>
#include <string_view>

#include "view/picture.hpp"

namespace slidestop::view {

enum class Font : std::uint8_t {
  small,  ///< 5 pixels high, and a digit is 3 wide.
  large,  ///< 7 pixels high and bold, and a digit is 6 wide.
};

/// One line in capitals, with a pixel between them. It is empty if the font lacks any character
/// of the text, and then the caller writes ordinary text.
Picture lettering(std::string_view text, Ink ink, Font font = Font::small);

}  // namespace slidestop::view
