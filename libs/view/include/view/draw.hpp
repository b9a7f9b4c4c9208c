#pragma once

#include <vector>

#include "controller/controller.hpp"
#include "view/canvas.hpp"
#include "view/display.hpp"

namespace slidestop::view {

class Painter;

/// The whole screen. There is a painter for each game, in the order of `all_games`.
Canvas draw(const controller::Controller& controller, const std::vector<const Painter*>& painters,
            const Display& display);

controller::PageFit measure_page(const menus::Page& page, const controller::Controller& controller,
                                 const std::vector<const Painter*>& painters,
                                 const Display& display);

}  // namespace slidestop::view
