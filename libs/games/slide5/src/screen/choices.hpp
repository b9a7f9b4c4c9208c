#pragma once

#include "controller/scene.hpp"
#include "view/brush.hpp"

// The choices in the side panel: what the selected slot would do, or the value of every slot.

namespace slidestop::slide5::ui {

int slot_choices_height(const view::Brush& brush, const controller::Scene& scene, Size available);
void draw_slot_choices(const view::Brush& brush, const controller::Scene& scene, Rect rect);

}  // namespace slidestop::slide5::ui
