#pragma once

#include "app/core/menu.hpp"
#include "view/brush.hpp"

namespace slidestop::view {

/// A row's face over a plate with a name, on a little island in the sky. It is as large as fits.
void draw_portrait_card(const Brush& brush, const app::Row& row, const Phrase& name, Rect rect,
                        bool selected);

}  // namespace slidestop::view
