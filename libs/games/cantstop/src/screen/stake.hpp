#pragma once

#include "controller/scene.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// The columns that the stake takes in that many rows.
int stake_width(int rows);

/// Draws this turn's steps as a large number in a jar. The jar fills with each climb, drains on a
/// stop, and breaks on a bust.
void draw_stake(const view::Brush& brush, const controller::Scene& scene, Rect rect);

}  // namespace slidestop::cantstop::ui
