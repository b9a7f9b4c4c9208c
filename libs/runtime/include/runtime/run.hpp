#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/core/game_module.hpp"
#include "rules/game.hpp"

namespace slidestop::runtime {

/// The `main` of a game's program, or with no game of the game chooser: reads the flags, picks the
/// curses or the plain front end, and runs until the player quits. Returns the exit status.
int run(const app::GameModules& games, std::optional<Game> game,
        const std::vector<std::string>& arguments);

}  // namespace slidestop::runtime
