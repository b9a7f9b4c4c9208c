#pragma once

#include "controller/controls.hpp"
#include "controller/scene.hpp"
#include "menus/app.hpp"
#include "menus/replay.hpp"

// A replay on the full screen.

namespace slidestop::controller {

Scene scene_of(const menus::App& app, const menus::Replay& replay, const Controls& controls);
Story story_of(const menus::App& app, const menus::Replay& replay);
Bindings replay_bindings(menus::App& app, menus::Replay& replay);

}  // namespace slidestop::controller
