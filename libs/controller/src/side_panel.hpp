#pragma once

#include "app/core/app.hpp"
#include "controller/scene.hpp"

namespace slidestop::controller {

/// What a game's record alone can tell after so many of its actions: the faces, what has just
/// happened, and the log.
SidePanel panel_of(const app::App& app, const Record& record, int actions);

}  // namespace slidestop::controller
