#pragma once

#include "cli/tools/game_tools.hpp"

namespace slidestop::cantstop {

/// What the program `cantstop` has of its own.
commands::GameScripts scripts();

}  // namespace slidestop::cantstop
