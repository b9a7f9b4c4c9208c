#pragma once

#include <cstdint>

namespace slidestop::view {

/// One of the terminal's 256 colours, or one of the two special values below.
using Ink = std::int16_t;
inline constexpr Ink default_ink = -1;    ///< The terminal's default colour.
inline constexpr Ink inherited_ink = -2;  ///< Keeps the cell's colour; transparent in a picture.

// Users can redefine the first sixteen colours, so black and white come from the colour cube.
inline constexpr Ink black = 16;
inline constexpr Ink white = 231;

struct Style {
  Ink ink = inherited_ink;
  Ink paper = inherited_ink;
  bool bold = false;
  bool reverse = false;

  constexpr Style in_bold() const { return {ink, paper, true, reverse}; }
  constexpr Style on(Ink new_paper) const { return {ink, new_paper, bold, reverse}; }
  bool operator==(const Style&) const = default;
};

/// Whether the ink looks the same in every terminal. `contrast` and `blend` need fixed inks.
constexpr bool is_fixed(Ink ink) { return ink >= black && ink < 256; }

/// The contrast ratio of the Web Content Accessibility Guidelines, from 1 to 21.
double contrast(Ink one, Ink other);
inline constexpr double min_contrast = 4.5;

/// The ink nearest to a mix that has `share` (0 to 1) of `other`. Too slow to call for every pixel.
Ink blend(Ink one, Ink other, double share);

/// `ink` if it has enough contrast with `paper`, or else a lighter or darker ink of the same hue.
Ink legible(Ink ink, Ink paper);

}  // namespace slidestop::view
