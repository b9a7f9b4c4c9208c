#pragma once

namespace slidestop::view {

inline constexpr int true_colors = 1 << 24;

/// The terminal's capabilities, and the user's preferences for it.
struct Display {
  int colors = 256;  ///< `true_colors`, 256, 16, 8 or 0.
  bool unicode = true;
  bool prefers_no_color = false;  ///< NO_COLOR is set. Choosing a theme overrides it.
  bool light_background = false;  ///< False if unknown.

  /// The terminal draws ambiguous-width characters (lines, blocks, arrows) two cells wide, as many
  /// East Asian terminals do. Only glyphs that are narrow everywhere are then drawn.
  bool wide_ambiguous = false;
};

}  // namespace slidestop::view
