#pragma once

#include "controller/scene.hpp"
#include "layout.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// Draws the dice, the stake, and the offers or the bust message: side by side under a full-width
/// mountain, or one above the other in the side panel.
void draw_dice_and_offers(const view::Brush& brush, const controller::Scene& scene, Rect rect);

/// The part of a full-width rectangle that is unused before a turn's first roll.
Rect room_for_log(const controller::Scene& scene, Rect rect);
/// In the side panel.
int dice_and_offers_height(const view::Brush& brush, const controller::Scene& scene,
                           Size available);

}  // namespace slidestop::cantstop::ui
