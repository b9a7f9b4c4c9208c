#pragma once

#include <span>
#include <string>

#include "cursor.hpp"
#include "pen.hpp"
#include "strokes.hpp"

namespace slidestop::terminal {

// Between these a terminal keeps showing the last frame, so none is ever seen half drawn.
inline constexpr std::string_view begin_frame = "\x1b[?2026h";
inline constexpr std::string_view end_frame = "\x1b[?2026l";

/// Turns canvases into bytes, by the terminal's description. A change of colour takes more bytes
/// than a move, so it draws colour by colour. ncurses's own refresh goes row by row.
class Plotter {
 public:
  Plotter();

  /// What changes the last canvas into this one. Empty if they look the same.
  std::string plot(const view::Canvas& canvas);

  /// Something else has written to the terminal, so the next canvas is sent whole.
  void forget() { shown_ = view::Canvas(); }

 private:
  void draw_all(std::span<Stroke> strokes);
  std::size_t cheapest_of(std::span<const Stroke> strokes) const;
  view::Style style_for(const Stroke& stroke) const;
  void draw(const Stroke& stroke);
  void write(const view::Cell& cell);
  void stamp_disputed(int y);

  Pen pen_;
  Cursor cursor_;
  std::string erase_to_end_;
  std::string erase_cells_;
  Eraser eraser_;
  bool scrolls_at_corner_;
  view::Canvas shown_;
  std::string bytes_;
};

}  // namespace slidestop::terminal
