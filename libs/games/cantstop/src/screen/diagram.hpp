#pragma once

#include "app/text/blocks.hpp"
#include "layout.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

Size size_of_diagram(const app::Block& block, Size available);

/// The first columns before and after the action, with its dice between them. Where nobody has
/// climbed yet, only the dice.
void draw_rule_diagram(const view::Brush& brush, const app::Block& block, Rect rect);

}  // namespace slidestop::cantstop::ui
