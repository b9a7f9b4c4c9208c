#pragma once

#include <string>
#include <vector>

#include "rules/game.hpp"

namespace slidestop::console {

/// The whole of `slide5` or `cantstop`, given the arguments after the program's name. Returns the
/// exit status.
int run_command(Game game, const std::vector<std::string>& arguments);

}  // namespace slidestop::console
