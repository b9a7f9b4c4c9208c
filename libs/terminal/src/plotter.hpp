#pragma once

#include <string>

#include "cells.hpp"
#include "pen.hpp"

namespace slidestop::terminal {

// Between these a terminal keeps showing the last frame, so none is ever seen half drawn.
inline constexpr std::string_view begin_frame = "\x1b[?2026h";
inline constexpr std::string_view end_frame = "\x1b[?2026l";

/// Turns canvases into bytes, by the terminal's description. ncurses's own refresh sends both
/// colours whenever either changes, which for our pictures takes twice the bytes and the time.
class Plotter {
 public:
  Plotter();

  /// What changes the last canvas into this one. Empty if they look the same.
  std::string plot(const view::Canvas& canvas);

  /// Something else has written to the terminal, so the next canvas is sent whole.
  void forget() { shown_ = view::Canvas(); }

 private:
  void plot_row(int y, Cells row, Cells old_row);
  void stamp_disputed(int y, Cells row);
  int erase(int x, int y, Cells rest);
  void write(int x, int y, const view::Cell& cell, int width, view::Style style);
  void move_to(int x, int y);

  Pen pen_;
  bool erases_in_color_;
  bool scrolls_at_corner_;
  std::string erase_to_end_;
  view::Canvas shown_;
  std::string bytes_;
  int cursor_x_ = 0;
  int cursor_y_ = -1;  ///< Negative while we cannot be sure where the cursor is.
};

}  // namespace slidestop::terminal
