#pragma once

#include "controller/scene.hpp"
#include "screen/layout.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// The buttons for what the player to move can do, with the risk and the coach's values.
void draw_offers(const view::Brush& brush, const controller::Scene& scene, Rect rect);

/// One row: how likely the next roll is to bust.
void draw_risk(const view::Brush& brush, const Board& board, Rect rect);

}  // namespace slidestop::cantstop::ui
