#pragma once

#include <string>

#include "board_model.hpp"
#include "layout.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// The shape on a player's climbers.
std::string mark_of(const view::Brush& brush, int player);

/// Draws the pieces on one column: each player's climber in their own lane, and the turn's tower.
void draw_climbers(const view::Brush& brush, const Layout& layout, const BoardModel& model,
                   int number);

}  // namespace slidestop::cantstop::ui
