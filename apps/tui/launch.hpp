#pragma once

#include <string>
#include <vector>

#include "rules/game.hpp"

namespace slidestop {

/// The whole of `slide5-tui` or `cantstop-tui`: reads the flags, and picks the full screen or plain
/// prompts. Returns the exit status.
int launch(Game game, const std::vector<std::string>& arguments);

}  // namespace slidestop
