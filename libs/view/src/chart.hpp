#pragma once

#include "painter.hpp"

namespace slidestop::view {

/// Each player's chances over a reviewed game, stacked, with its turning points marked beneath.
void draw_chart(const Painter& painter, const controller::Replay& replay, Rect rect);

}  // namespace slidestop::view
