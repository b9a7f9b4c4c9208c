#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "i18n/language.hpp"
#include "view/interactive_canvas.hpp"
#include "view/palette.hpp"

namespace slidestop::view {

enum class Align : std::uint8_t { left, centre, right };

struct Button {
  Phrase label;
  std::string key{};  ///< The shortcut key, shown before the label: "1" or "S".
  bool selected = false;
  std::optional<controller::Input> click = std::nullopt;
  /// Replaces the palette's `selected` style.
  std::optional<Style> selected_style = std::nullopt;
};

/// A canvas with its palette and language, and the basic widgets that every screen uses.
struct Brush {
  InteractiveCanvas& canvas;
  const Palette& palette;
  const i18n::Language& language;

  /// Whether pixel art can be shown. If not, draw with text and lines in the palette's styles.
  bool has_pixels() const { return palette.has_256_colors && canvas.glyphs() == Glyphs::all; }

  std::string translate(const Phrase& phrase) const { return language.say(phrase); }

  /// Writes on the first row, shortening the text to fit. Returns the column after the text.
  int line(Rect rect, std::string_view text, Style style, Align align = Align::left) const;
  int line(Rect rect, const Phrase& text, Style style, Align align = Align::left) const;

  /// Writes wrapped text. Returns the rows used, which are at most the rectangle's height.
  int paragraph(Rect rect, const Phrase& text, Style style, Align align = Align::left) const;
  int rows_for(const Phrase& text, int columns) const;

  /// Fills the rectangle with the style's ink.
  void block(Rect rect, Style style) const;

  /// Draws a border with round corners, and leaves the inside unchanged.
  void box(Rect rect, Style style) const;

  /// Draws a bar with its label on the middle row, and an arrow if it is selected. Returns the
  /// style in which to write more on the button.
  Style button(Rect rect, const Button& button) const;

  /// Draws one row, filled to `share` (0 to 1). Only 0 looks empty, and only 1 looks full.
  void gauge(Rect rect, double share, Style style) const;

  /// Draws one row: the label, a gauge, and the share as a percentage.
  void meter(Rect rect, const Phrase& label, double share, Style style) const;
};

}  // namespace slidestop::view
