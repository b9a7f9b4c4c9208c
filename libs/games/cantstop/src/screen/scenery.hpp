#pragma once

#include "layout.hpp"
#include "view/palette.hpp"
#include "view/picture.hpp"

namespace slidestop::cantstop::ui {

/// The outline of the mountain, in pixels from the top of its picture.
struct Peak {
  int width = 0;
  int summit = 0;
  int shoulder = 0;  ///< The height at the picture's edges. It may be below the ground.
  int ground = 0;
  bool has_sun_or_moon = true;  ///< False where the players' faces are in the sky.

  /// The top of the rock in pixel column `x`, before noise is added.
  double ridge(int x) const;
};

/// The sky, the mountain and the grass, with nothing on them.
view::Picture backdrop_picture(const view::ArtPalette& art, Size cells, const Peak& peak);

/// Adds rockets that burst beside the summit as `progress` goes from 0 to 1. The last ones stay.
void add_fireworks(view::Picture& picture, const Peak& peak, const view::Ramp& ramp,
                   view::Ink spark, double progress);

}  // namespace slidestop::cantstop::ui
