#pragma once

#include "layout.hpp"
#include "rules/cantstop/board.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// What the figure beside a meter takes, with the space before it.
inline constexpr int percent_columns = 5;

/// One row: lamps that light from green to red, and the risk as a percentage.
void draw_risk_meter(const view::Brush& brush, Rect row, double risk);

/// The same with its label, for the next roll on that board. It is cut from the top of the room,
/// and is larger in a tall one.
void draw_risk(const view::Brush& brush, const Board& board, Rect& area);

}  // namespace slidestop::cantstop::ui
