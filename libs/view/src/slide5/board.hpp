#pragma once

#include "scene.hpp"

namespace slidestop::view {

/// The board, its slots and both hands. Returns the rest of the panel beside it.
Rect draw_slide5_board(const Painter& painter, const Scene& scene);

Rect room_under_hands(const Painter& painter);

/// A chip on its way back to a hand. It passes over the panel, so it is drawn last.
void draw_returning_chip(const Painter& painter, const Scene& scene);

}  // namespace slidestop::view
