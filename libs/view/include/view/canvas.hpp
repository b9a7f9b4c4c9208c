#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "controller/input.hpp"

namespace slidestop::view {

/// One of the terminal's 256 colours, or one of these.
using Ink = std::int16_t;
inline constexpr Ink default_ink = -1;    ///< The terminal's own.
inline constexpr Ink inherited_ink = -2;  ///< Whatever the cell had.

struct Style {
  Ink ink = inherited_ink;
  Ink paper = inherited_ink;
  bool bold = false;
  bool reverse = false;

  constexpr Style in_bold() const { return {ink, paper, true, reverse}; }
  bool operator==(const Style&) const = default;
};

struct Cell {
  /// A character and its combining accents. All zero in the right half of a wide character.
  std::array<char32_t, 3> glyph{U' '};
  Style style{default_ink, default_ink};
  bool operator==(const Cell&) const = default;
};

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  Rect row(int index) const { return {x, y + index, width, 1}; }
  Rect inset(int columns, int rows) const {
    return {x + columns, y + rows, width - 2 * columns, height - 2 * rows};
  }
  Rect centred(int inner_width, int inner_height) const {
    return {x + (width - inner_width) / 2, y + (height - inner_height) / 2, inner_width,
            inner_height};
  }
  bool contains(int column, int line) const {
    return column >= x && column < right() && line >= y && line < bottom();
  }
};

/// A screenful of styled cells. Drawing outside it does nothing. Every text passes through `write`,
/// which lets no control character in.
class Canvas {
 public:
  /// An ASCII canvas turns every other character into a look-alike.
  explicit Canvas(controller::Size size = {0, 0}, bool ascii = false);

  Rect area() const { return {0, 0, size_.columns, size_.rows}; }
  controller::Size size() const { return size_; }
  const Cell& at(int x, int y) const { return cells_.at(y * size_.columns + x); }

  void put(int x, int y, char32_t character, Style style);
  void fill(Rect rect, Style style, char32_t character = U' ');

  /// Returns the column after the text.
  int write(int x, int y, std::string_view text, Style style);

  /// A later hotspot covers an earlier one.
  void add_hotspot(Rect rect, controller::Hotspot hotspot) {
    hotspots_.emplace_back(rect, hotspot);
  }
  void clear_hotspots() { hotspots_.clear(); }
  std::optional<controller::Hotspot> hotspot_at(int x, int y) const;

  /// A row's characters in UTF-8.
  std::string text_of_row(int y) const;

 private:
  Cell& cell(int x, int y) { return cells_[y * size_.columns + x]; }
  void set(int x, int y, char32_t character, Style style);
  void add_accent(int x, int y, char32_t accent);

  controller::Size size_;
  bool ascii_;
  std::vector<Cell> cells_;
  std::vector<std::pair<Rect, controller::Hotspot>> hotspots_;
};

}  // namespace slidestop::view
