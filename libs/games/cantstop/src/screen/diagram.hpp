#pragma once

#include "app/text/blocks.hpp"
#include "layout.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

Size size_of_diagram(const app::Block& block, Size available);

/// Draws the first few columns before and after the action, with the dice between them. If the
/// board is empty, draws only the dice.
void draw_rule_diagram(const view::Brush& brush, const app::Block& block, Rect rect);

}  // namespace slidestop::cantstop::ui
