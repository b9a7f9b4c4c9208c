#pragma once

#include "app/boards/replay.hpp"
#include "app/core/app.hpp"
#include "controller/controls.hpp"
#include "controller/scene.hpp"

// The scene, side panel and key bindings of a replay.

namespace slidestop::controller {

/// How long the replay takes to play its action out, with a pause before it. 0 if it plays none.
Milliseconds play_out_time(const app::ReplayLayer& replay, const Controls& controls);

/// `progress` is how much of that time has passed, from 0 to 1.
Scene scene_of(const app::App& app, const app::ReplayLayer& replay, const Controls& controls,
               double progress);
SidePanel panel_of(const app::App& app, const app::ReplayLayer& replay);
Bindings replay_bindings(app::App& app, app::ReplayLayer& replay);

}  // namespace slidestop::controller
