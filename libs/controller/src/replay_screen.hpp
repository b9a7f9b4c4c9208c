#pragma once

#include "app/boards/replay.hpp"
#include "app/core/app.hpp"
#include "controller/controls.hpp"
#include "controller/scene.hpp"

// A replay on the full screen.

namespace slidestop::controller {

Scene scene_of(const menus::App& app, const menus::Replay& replay, const Controls& controls);
Story story_of(const menus::App& app, const menus::Replay& replay);
Bindings replay_bindings(menus::App& app, menus::Replay& replay);

}  // namespace slidestop::controller
