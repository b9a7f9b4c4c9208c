#pragma once

#include "controller/scene.hpp"
#include "layout.hpp"
#include "tutor/turn.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// A heading, a row for each choice and for each that reaches a top, and one about the chosen one.
int min_offers_height(const State& state);

/// The buttons for what the player to move can do, with the risk and the coach's values.
void draw_offers(const view::Brush& brush, const controller::Scene& scene, Rect rect);

}  // namespace slidestop::cantstop::ui
