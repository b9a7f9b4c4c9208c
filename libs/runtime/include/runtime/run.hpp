#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/core/game_module.hpp"
#include "rules/game.hpp"

namespace slidestop::runtime {

/// The whole of a game's own program, or with no game of the front door: reads the flags, picks the
/// full screen or plain prompts, and plays until the player quits. Returns the exit status.
int run(const app::GameModules& games, std::optional<Game> game,
        const std::vector<std::string>& arguments);

}  // namespace slidestop::runtime
