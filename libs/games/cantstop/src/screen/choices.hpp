#pragma once

#include "controller/scene.hpp"
#include "layout.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// The dice, and under them what can be done with them or what came of them.
void draw_dice_and_offers(const view::Brush& brush, const controller::Scene& scene, Rect rect);

int dice_and_offers_height(const view::Brush& brush, const controller::Scene& scene,
                           Size available);

}  // namespace slidestop::cantstop::ui
