#pragma once

#include <array>

#include "controller/preferences.hpp"
#include "rules/seat.hpp"
#include "view/canvas.hpp"
#include "view/display.hpp"

namespace slidestop::view {

struct SeatStyles {
  Style name;               ///< Text in the player's colour.
  Style piece;              ///< A letter on the player's colour.
  Ink shade = default_ink;  ///< A quiet version, for previews and captured columns.
};

/// Every style on the screen. A theme with colour paints its own background, so it is as legible
/// on a light terminal as on a dark one.
struct Palette {
  bool has_shades = false;  ///< Without them, boards are drawn in lines and dots.
  Style base;
  Style faint;
  Style bar;
  Style key;
  Style window;
  Style selected;
  Style advice;
  Style good;
  Style bad;
  Style alert;
  Style tower;
  std::array<Style, 2> dice;  ///< One for each pair.
  std::array<Ink, 2> tiles{};
  std::array<Ink, 2> lit_tiles{};
  std::array<SeatStyles, seat_color_count> seats;

  const SeatStyles& of(SeatColor color) const { return seats[static_cast<int>(color)]; }
};

Palette palette_for(controller::Theme theme, const Display& display);

}  // namespace slidestop::view
