#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "view/ink.hpp"

namespace slidestop::view {

struct Cell {
  /// A character and its combining accents. All zero in the right half of a wide character.
  std::array<char32_t, 3> glyph{U' '};
  Style style{default_ink, default_ink};

  bool operator==(const Cell&) const = default;
};

/// Which characters a canvas keeps. The others become ASCII look-alikes.
enum class Glyphs : std::uint8_t { all, unambiguous, ascii };

/// A grid of styled cells. Drawing is clipped to the grid, and control characters are replaced.
class Canvas {
 public:
  explicit Canvas(Size size = {0, 0}, Glyphs glyphs = Glyphs::all);

  Rect area() const { return {0, 0, size_.columns, size_.rows}; }
  Size size() const { return size_; }
  Glyphs glyphs() const { return glyphs_; }
  const Cell& at(int x, int y) const { return cells_.at(y * size_.columns + x); }

  /// For graphics. The character must be one cell wide.
  void put(int x, int y, char32_t character, Style style);
  void fill(Rect rect, Style style, char32_t character = U' ');

  /// For text. An ink with too little contrast against the paper is replaced by a legible one.
  /// Returns the column after the text.
  int write(int x, int y, std::string_view text, Style style);

  /// Colours the upper and lower halves of a cell. `inherited_ink` leaves a half unchanged.
  void put_halves(int x, int y, Ink upper, Ink lower);

  /// Copies a part of another canvas.
  void copy(const Canvas& source, Rect part, int x, int y);

  /// A row's characters in UTF-8.
  std::string text_of_row(int y) const;

  bool operator==(const Canvas&) const = default;

 private:
  Cell& cell(int x, int y) { return cells_[y * size_.columns + x]; }
  void set(int x, int y, char32_t character, Style style);
  int write_character(int x, int y, char32_t character, Style style);
  void add_accent(int x, int y, char32_t accent);

  Size size_;
  Glyphs glyphs_;
  std::vector<Cell> cells_;
};

}  // namespace slidestop::view
