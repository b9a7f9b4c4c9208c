#pragma once

#include "app/boards/replay.hpp"
#include "app/core/app.hpp"
#include "controller/controls.hpp"
#include "controller/scene.hpp"

// The scene, side panel and key bindings of a replay.

namespace slidestop::controller {

Scene scene_of(const app::App& app, const app::ReplayLayer& replay, const Controls& controls);
SidePanel panel_of(const app::App& app, const app::ReplayLayer& replay);
Bindings replay_bindings(app::App& app, app::ReplayLayer& replay);

}  // namespace slidestop::controller
