#pragma once

#include "app/core/menu.hpp"
#include "view/brush.hpp"

namespace slidestop::view {

/// Draws a row's portrait over a name plate on a floating island, as large as fits.
void draw_portrait_card(const Brush& brush, const app::Row& row, const Phrase& name, Rect rect,
                        bool selected);

}  // namespace slidestop::view
