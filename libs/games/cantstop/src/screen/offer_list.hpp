#pragma once

#include "controller/scene.hpp"
#include "screen/layout.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// The buttons for what the player to move can do, with the risk and the coach's values.
void draw_offers(const view::Brush& brush, const controller::Scene& scene, Rect rect);

}  // namespace slidestop::cantstop::ui
