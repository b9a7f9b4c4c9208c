#pragma once

#include "controller/scene.hpp"
#include "view/brush.hpp"

// Beside the board: what the slot under the cursor would do, or the value of every slot.

namespace slidestop::slide5::ui {

int rows_for_choices(const view::Brush& brush, const controller::Scene& scene, Size room);
void write_choices(const view::Brush& brush, const controller::Scene& scene, Rect rect);

}  // namespace slidestop::slide5::ui
