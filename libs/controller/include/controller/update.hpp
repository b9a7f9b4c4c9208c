#pragma once

#include <vector>

#include "controller/effect.hpp"
#include "controller/event.hpp"
#include "controller/model.hpp"

namespace slidestop::controller {

/// The only way that the model changes. It does no I/O and reads no clock.
std::vector<Effect> update(Model& model, const Event& event);

}  // namespace slidestop::controller
