#pragma once

#include "controller/scene.hpp"
#include "layout.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// The dice, and under them what can be done with them or what came of them.
void draw_dice_and_offers(const view::Brush& brush, const controller::Scene& scene, Rect rect);

int rows_for_dice_and_offers(const view::Brush& brush, const controller::Scene& scene, Size room);

}  // namespace slidestop::cantstop::ui
