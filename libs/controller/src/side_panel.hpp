#pragma once

#include "app/core/app.hpp"
#include "controller/scene.hpp"

namespace slidestop::controller {

/// The parts of the side panel that come from the record alone, after its first `actions` actions:
/// the portraits, the last action and the log.
SidePanel panel_of(const app::App& app, const Record& record, int actions);

}  // namespace slidestop::controller
