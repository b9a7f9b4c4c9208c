#pragma once

#include <vector>

#include "controller/controller.hpp"
#include "view/display.hpp"
#include "view/interactive_canvas.hpp"

namespace slidestop::view {

/// Draws the whole screen.
InteractiveCanvas draw(const controller::Controller& controller, const Display& display);

controller::PageFit measure_page(const app::PageLayer& page,
                                 const controller::Controller& controller, const Display& display);

}  // namespace slidestop::view
