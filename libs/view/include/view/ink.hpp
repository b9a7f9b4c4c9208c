#pragma once

#include <cstdint>

namespace slidestop::view {

/// One of the terminal's 256 colours, or one of the two below.
using Ink = std::int16_t;
inline constexpr Ink default_ink = -1;    ///< The terminal's own.
inline constexpr Ink inherited_ink = -2;  ///< Whatever the cell had. In a picture, see-through.

// The first sixteen colours are the user's to change; these two of the 256 are not.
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

/// Whether it looks the same in every terminal. The functions below need inks that do.
constexpr bool is_fixed(Ink ink) { return ink >= black && ink < 256; }

/// As the Web Content Accessibility Guidelines measure it, from 1 to 21.
double contrast(Ink one, Ink other);
inline constexpr double least_contrast = 4.5;

/// The nearest ink to a mixture, with a share from 0 to 1 of `other`. Too slow for every pixel.
Ink blend(Ink one, Ink other, double share);

/// The ink itself if it can be read on that paper, or else one of its hue that can.
Ink legible(Ink ink, Ink paper);

}  // namespace slidestop::view
