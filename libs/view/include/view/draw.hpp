#pragma once

#include "controller/model.hpp"
#include "view/canvas.hpp"
#include "view/display.hpp"

namespace slidestop::view {

/// The whole screen for a model. It depends on nothing else.
Canvas draw(const controller::Model& model, const Display& display);

}  // namespace slidestop::view
