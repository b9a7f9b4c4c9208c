#pragma once

#include <array>

#include "rules/seat.hpp"
#include "session/settings.hpp"
#include "view/display.hpp"
#include "view/ink.hpp"

namespace slidestop::view {

/// Three shades of one material, lit from the upper left.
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

/// The inks for pixel art. They are set only if `Palette::has_256_colors`.
struct ArtPalette {
  bool is_night = false;    ///< Stars and a moon, rather than clouds and a sun.
  bool is_minimal = false;  ///< Leave out decoration, as in high contrast.
  bool is_smooth = false;  ///< The inks are true colours, so gradients and soft edges can be mixed.
  std::array<Ink, 4> sky{};  ///< From overhead down to the horizon.
  Ink star = 0;              ///< Also for clouds.
  Ink moon = 0;              ///< Also for the sun.
  Ink far_hills = 0;
  Ramp rock{};
  Ramp snow{};
  Ramp grass{};
  Ramp wood{};
  Ramp gold{};     ///< Brass, stars and prizes.
  Ramp ghost{};    ///< Things that belong to nobody, or are not there yet.
  Ramp table{};    ///< The surface under a board.
  Ramp felt{};     ///< A chequered floor: `light` and `body`, with `shade` by its walls.
  Ramp well{};     ///< A recess for pieces: a square, a track or a tray.
  Ramp cursor{};   ///< A recess under the cursor.
  Ramp tip{};      ///< A recess that the coach points to.
  Ramp at_risk{};  ///< Pieces that are not safe yet.
  std::array<Ramp, 2> dice{};
  Ink pip = 0;

  /// From 0 overhead to 1 at the horizon. It changes in bands unless `is_smooth`.
  Ink sky_at(double depth) const;
};

/// Every style on the screen. A theme with colour paints its own background, so it is equally
/// legible on light and dark terminals. Text styles inherit their paper.
struct Palette {
  bool has_256_colors = false;  ///< True for the four full themes, in true colour too.
  bool has_color = false;

  Style base{};      ///< The screen and the side panel.
  Style card{};      ///< Slightly raised from `base`.
  Style raised{};    ///< The card of the player to move.
  Style bar{};       ///< The title bar and the key bar.
  Style window{};    ///< A window over a screen.
  Style selected{};  ///< Under the cursor.
  Style alert{};

  Style text{};
  Style strong{};
  Style faint{};
  Style line{};  ///< Borders, and the empty part of a meter. Not for text.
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
