#pragma once

#include <array>

#include "rules/seat.hpp"
#include "session/household.hpp"
#include "view/display.hpp"
#include "view/ink.hpp"

namespace slidestop::view {

/// One material, lit from the upper left.
struct Ramp {
  Ink light = default_ink;
  Ink body = default_ink;
  Ink shade = default_ink;
};

struct SeatInks {
  Ink light = default_ink;
  Ink body = default_ink;
  Ink shade = default_ink;
  Ink muted = default_ink;  ///< Close to the background: for previews and large areas.
  Style name{};             ///< Text in the player's colour.
  Style piece{};            ///< A letter on the player's colour.

  Ramp ramp() const { return {light, body, shade}; }
};

/// The inks of pictures. They mean something only where `Palette::has_256_colors`.
struct ArtPalette {
  bool is_night = false;     ///< It has stars and a moon, and not clouds and a sun.
  bool is_minimal = false;   ///< Ornament would be noise, as in high contrast.
  std::array<Ink, 4> sky{};  ///< From overhead down to the horizon.
  Ink star = 0;              ///< And cloud.
  Ink moon = 0;              ///< And sun.
  Ink far_hills = 0;
  Ramp rock{};
  Ramp snow{};
  Ramp grass{};
  Ramp wood{};
  Ramp gold{};     ///< Brass, stars and prizes.
  Ramp ghost{};    ///< What belongs to nobody, or is not there yet.
  Ramp table{};    ///< What a board lies on.
  Ramp felt{};     ///< A chequered floor: `light` and `body`, with `shade` by its walls.
  Ramp well{};     ///< A hollow for pieces: a square, a track or a tray.
  Ramp cursor{};   ///< The same under the cursor.
  Ramp tip{};      ///< The same where the coach points.
  Ramp at_risk{};  ///< Pieces that are not safe yet.
  std::array<Ramp, 2> dice{};
  Ink pip = 0;
};

/// Every style on the screen. A theme with colour paints its own background, so it is as legible
/// on a light terminal as on a dark one. Styles for text inherit their paper.
struct Palette {
  bool has_256_colors = false;  ///< It is one of the four themes in 256 colours.
  bool has_color = false;

  Style base{};      ///< The screen, and the column to read.
  Style card{};      ///< A little raised from that.
  Style raised{};    ///< The card of the player to move.
  Style bar{};       ///< The first and last rows.
  Style window{};    ///< Over a screen.
  Style selected{};  ///< Under the cursor.
  Style alert{};

  Style text{};
  Style strong{};
  Style faint{};
  Style line{};  ///< Frames, and the empty part of a meter. It is not for words.
  Style key{};
  Style advice{};
  Style good{};
  Style warning{};
  Style bad{};

  Style at_risk{};              ///< A letter on a piece that is not safe yet.
  std::array<Style, 2> dice{};  ///< Pips on the dice of each pair.
  std::array<Style, 2> sums{};  ///< Text that goes with each pair.
  std::array<SeatInks, seat_color_count> seats{};
  ArtPalette art{};

  const SeatInks& of(SeatColor color) const { return seats[static_cast<int>(color)]; }
};

Palette palette_for(session::Theme theme, const Display& display);

}  // namespace slidestop::view
