#pragma once

#include <algorithm>

namespace slidestop {

struct Size {
  int columns = 80;
  int rows = 24;

  bool operator==(const Size&) const = default;
};

/// A cell, counted from 0 at the upper left.
struct Point {
  int x = 0;
  int y = 0;

  bool operator==(const Point&) const = default;
};

/// A rectangle of canvas cells, or of picture pixels.
struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  int right() const { return x + width; }
  int bottom() const { return y + height; }
  Size size() const { return {width, height}; }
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
  Rect within(Rect outer) const {
    const int left = std::max(x, outer.x);
    const int top = std::max(y, outer.y);
    return {left, top, std::max(0, std::min(right(), outer.right()) - left),
            std::max(0, std::min(bottom(), outer.bottom()) - top)};
  }

  // Each `cut_` function removes a strip from one side, clamped to the size, and returns it.
  Rect cut_top(int rows) {
    rows = std::max(0, std::min(rows, height));
    y += rows;
    height -= rows;
    return {x, y - rows, width, rows};
  }
  Rect cut_bottom(int rows) {
    rows = std::max(0, std::min(rows, height));
    height -= rows;
    return {x, bottom(), width, rows};
  }
  Rect cut_left(int columns) {
    columns = std::max(0, std::min(columns, width));
    x += columns;
    width -= columns;
    return {x - columns, y, columns, height};
  }
  Rect cut_right(int columns) {
    columns = std::max(0, std::min(columns, width));
    width -= columns;
    return {right(), y, columns, height};
  }

  bool operator==(const Rect&) const = default;
};

}  // namespace slidestop
