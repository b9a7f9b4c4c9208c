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
  std::string key{};  ///< What presses it, to show before the label: "1" or "S".
  bool selected = false;
  std::optional<controller::Input> click = std::nullopt;
  std::optional<Style> selected_style =
      std::nullopt;  ///< In place of the cursor's colours, when selected.
};

/// A canvas, with the colours and the language to draw on it in, and the widgets that all share.
struct Brush {
  InteractiveCanvas& canvas;
  const Palette& palette;
  const i18n::Language& language;

  /// Whether pictures can be shown. If not, draw in letters and lines with the palette's styles.
  bool has_pixels() const { return palette.has_256_colors && canvas.glyphs() == Glyphs::all; }

  std::string translate(const Phrase& phrase) const { return language.say(phrase); }

  /// On the first row, shortened if it must be. Returns the column after the text.
  int line(Rect rect, std::string_view text, Style style, Align align = Align::left) const;
  int line(Rect rect, const Phrase& text, Style style, Align align = Align::left) const;

  /// Wrapped. Returns the rows that it took, which are no more than the rectangle has.
  int paragraph(Rect rect, const Phrase& text, Style style, Align align = Align::left) const;
  int rows_for(const Phrase& text, int columns) const;

  /// Filled with the style's ink.
  void block(Rect rect, Style style) const;

  /// A frame with round corners, and nothing inside it changed.
  void box(Rect rect, Style style) const;

  /// A bar with its label on the middle row, and an arrow if it is selected. More can be written
  /// on it afterwards in the style that this returns.
  Style button(Rect rect, const Button& button) const;

  /// One row that is filled to a share from 0 to 1. Only none and all look like none and all.
  void gauge(Rect rect, double share, Style style) const;

  /// One row: the label, a gauge, and the share as a percentage.
  void meter(Rect rect, const Phrase& label, double share, Style style) const;

  /// For each seat, letters from its name that no other seat has. They take at most so many
  /// columns, which is 1 or 2.
  std::vector<std::string> marks(std::span<const Seat> seats, int columns) const;
};

}  // namespace slidestop::view
