#pragma once

#include "controller/scene.hpp"
#include "layout.hpp"
#include "tutor/turn.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// One row each for the heading, every offer, every remark about reaching a top, and the detail.
int min_offers_height(const State& state);

/// Draws a button for each offer, with its risk and the coach's value.
void draw_offers(const view::Brush& brush, const controller::Scene& scene, Rect rect);

}  // namespace slidestop::cantstop::ui
