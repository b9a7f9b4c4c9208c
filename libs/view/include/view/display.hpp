#pragma once

namespace slidestop::view {

/// What the terminal can show, and what its user has said about it.
struct Display {
  int colors = 256;  ///< 256, 16, 8 or 0.
  bool unicode = true;
  bool prefers_no_color = false;  ///< NO_COLOR, which choosing a theme overrides.
  bool light_background = false;  ///< As far as is known.

  /// Lines, blocks and arrows take two cells there, as in many East Asian terminals. Only glyphs
  /// that are narrow everywhere are drawn then.
  bool wide_ambiguous = false;
};

}  // namespace slidestop::view
