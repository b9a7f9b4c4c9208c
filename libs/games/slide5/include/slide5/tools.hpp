#pragma once

#include "cli/tools/game_tools.hpp"

namespace slidestop::slide5 {

/// What the program `slide5` has of its own.
commands::GameScripts scripts();

}  // namespace slidestop::slide5
