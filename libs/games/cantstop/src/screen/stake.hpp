#pragma once

#include "controller/scene.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// The columns that the stake takes in that many rows.
int stake_width(int rows);

/// Draws this turn's steps as a large number. It grows with a climb, drains on a stop and breaks
/// on a bust. Draws nothing if there are no steps.
void draw_stake(const view::Brush& brush, const controller::Scene& scene, Rect rect);

}  // namespace slidestop::cantstop::ui
