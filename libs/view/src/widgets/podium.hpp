#pragma once

#include "app/core/results.hpp"
#include "view/brush.hpp"

// The players of a finished game, standing on the bottom of a rectangle.

namespace slidestop::view {

/// The rows that either drawing needs, with faces as large as suits the space.
int stage_height(const Brush& brush, const app::Results& results, Size available);

/// Draws the winner highest, and each player's feat under their name.
void draw_podium(const Brush& brush, const app::Results& results, Rect area);

/// Draws the stars or medals between the players. The new ones fill in turn as `progress` rises.
void draw_prize_row(const Brush& brush, const app::Results& results, double progress, Rect area);

}  // namespace slidestop::view
