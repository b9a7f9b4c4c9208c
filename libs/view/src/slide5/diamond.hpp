#pragma once

#include <cstdint>
#include <vector>

#include "painter.hpp"
#include "rules/slide5/state.hpp"

namespace slidestop::view {

/// In columns across and half rows down, which are about the same length.
struct Point {
  double x = 0;
  double y = 0;
};

/// Where the Slide-5 board lies on the screen, and how its parts look: in half-block pixels where
/// the terminal can show them, and in lines and letters where it cannot.
class Diamond {
 public:
  enum class Look : std::uint8_t { solid, ghost, winning };

  /// The largest that fits, with its slots around it.
  Diamond(const Painter& painter, Rect room);

  /// Columns taken, slots included.
  int width() const { return 12 * unit_ + 1; }
  void centre_on(int column) { centre_x_ = column; }

  /// So many cells along a slot's lane: 0 is its first cell, -1 the slot, and 5 past its end.
  Point along(int slot, double place) const;
  Point centre_of(int cell) const;

  void draw_tiles() const;
  void make_lanes_clickable() const;
  void light_lane(int slot) const;
  void light_win(slide5::Cells cells, const SeatStyles& winner) const;
  void draw_chip(Point at, slide5::Side side, const SeatStyles& styles,
                 Look look = Look::solid) const;

  /// A slot's number, which can be clicked.
  void draw_label(int slot, Style style, bool starred) const;

  /// The chip that waits in a slot, with the slot's number on it.
  void draw_waiting_chip(int slot, slide5::Side side, const SeatStyles& styles) const;

 private:
  std::vector<Point> centres_of(slide5::Cells cells) const;
  void paint_tile(Point centre, Ink ink, Ink edge) const;
  void hatch_tile(Point centre, Style style, char32_t mark) const;
  void outline_tile(Point centre, Style style) const;
  void paint_chip(Point at, bool is_ring, const SeatStyles& styles, Look look) const;
  void letter_chip(Point at, bool is_ring, const SeatStyles& styles, Look look) const;
  Rect label_of(int slot) const;

  const Painter& painter_;
  int unit_ = 4;  ///< From a cell's centre to its corner.
  int centre_x_ = 0;
  int top_ = 0;
};

constexpr char32_t chip_glyph(slide5::Side side) { return side == slide5::Side::x ? U'●' : U'○'; }

}  // namespace slidestop::view
