#pragma once

#include <cstdint>

namespace slidestop::view {

/// One of the terminal's 256 colours, a true colour from `rgb`, or one of the special values below.
using Ink = std::int32_t;

inline constexpr Ink true_color_flag = 0x1000000;
/// The true colour 0xRRGGBB.
constexpr Ink rgb(int color) { return true_color_flag | color; }
constexpr bool is_true_color(Ink ink) { return ink >= true_color_flag; }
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
constexpr bool is_fixed(Ink ink) { return is_true_color(ink) || (ink >= black && ink < 256); }
/// A fixed ink as 0xRRGGBB.
int color_of(Ink ink);

/// The contrast ratio of the Web Content Accessibility Guidelines, from 1 to 21.
double contrast(Ink one, Ink other);
inline constexpr double min_contrast = 4.5;

/// A mix that has `share` (0 to 1) of `other`. It is a true colour if either ink is one. Otherwise
/// it is the nearest of the 256 colours, which is too slow to find for every pixel.
Ink blend(Ink one, Ink other, double share);

/// `ink` if it has enough contrast with `paper`, or else a lighter or darker ink of the same hue.
Ink legible(Ink ink, Ink paper);

}  // namespace slidestop::view
