#pragma once

#include "view/palette.hpp"

// The four themes in 256 colours.

namespace slidestop::view {

/// A clear night.
Palette dark_theme();

/// A summer's day.
Palette light_theme();

/// Flat, bright shapes on black.
Palette high_contrast_theme();

/// Dusk in blue and amber. The players have Okabe and Ito's colours, which stay distinct under
/// every common colour blindness.
Palette colour_blind_theme();

// Three of them in true colour. High contrast is flat, and needs no more than 256 colours.

Palette true_dark_theme();
Palette true_light_theme();
Palette true_colour_blind_theme();

}  // namespace slidestop::view
