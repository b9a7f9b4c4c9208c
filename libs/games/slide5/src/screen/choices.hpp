#pragma once

#include "controller/scene.hpp"
#include "view/brush.hpp"

// The choices in the side panel: the button that plays the slot, and on request every slot's value.

namespace slidestop::slide5::ui {

int slot_choices_height(const view::Brush& brush, const controller::Scene& scene, Size available);
void draw_slot_choices(const view::Brush& brush, const controller::Scene& scene, Rect rect);

}  // namespace slidestop::slide5::ui
