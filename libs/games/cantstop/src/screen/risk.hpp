#pragma once

#include "rules/cantstop/board.hpp"
#include "screen/layout.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// What the figure beside a meter takes, with the space before it.
inline constexpr int percent_columns = 5;

/// One row: a bar that fills from green to red, and the risk as a percentage in that style.
void draw_risk_meter(const view::Brush& brush, Rect row, double risk, view::Style figure);

/// The same with its label, for the next roll on that board.
void draw_risk(const view::Brush& brush, const Board& board, Rect row);

}  // namespace slidestop::cantstop::ui
