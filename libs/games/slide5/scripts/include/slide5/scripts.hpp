#pragma once

#include "commands/scripts/game_scripts.hpp"

namespace slidestop::slide5 {

/// What the program `slide5` has of its own.
commands::GameScripts scripts();

}  // namespace slidestop::slide5
