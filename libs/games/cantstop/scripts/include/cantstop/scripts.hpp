#pragma once

#include "commands/scripts/game_scripts.hpp"

namespace slidestop::cantstop {

/// What the program `cantstop` has of its own.
commands::GameScripts scripts();

}  // namespace slidestop::cantstop
