#pragma once

#include "app/boards/replay.hpp"
#include "app/core/app.hpp"
#include "controller/controls.hpp"
#include "controller/scene.hpp"

// A replay on the full screen.

namespace slidestop::controller {

Scene scene_of(const app::App& app, const app::Replay& replay, const Controls& controls);
Story story_of(const app::App& app, const app::Replay& replay);
Bindings replay_bindings(app::App& app, app::Replay& replay);

}  // namespace slidestop::controller
