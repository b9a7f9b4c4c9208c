#pragma once

#include "layout.hpp"
#include "rules/cantstop/board.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// The width of the percentage beside a meter, with its leading space.
inline constexpr int percent_columns = 5;

/// Draws one row: segments that light from green to red, and the risk as a percentage.
void draw_risk_meter(const view::Brush& brush, Rect row, double risk);

/// Draws a labelled meter for the next roll, and cuts its rows from the top of `area`. A tall area
/// gets a larger meter.
void draw_risk(const view::Brush& brush, const Board& board, Rect& area);

}  // namespace slidestop::cantstop::ui
