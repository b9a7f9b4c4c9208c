#pragma once

#include <vector>

#include "app/core/app.hpp"
#include "app/core/game_module.hpp"
#include "cli/flags/initial_game.hpp"
#include "session/summary.hpp"

namespace slidestop::runtime {

/// Of every game, and within each the one that was saved last first.
std::vector<session::Summary> all_saved_games(const storage::Folders& folders,
                                              const app::GameModules& modules);

/// Reads the settings and the profiles, and puts them together with what the flags ask for.
app::Launch prepare_launch(const cli::Flags& flags, const storage::Folders& folders,
                           const app::GameModules& modules, const cli::InitialGame& initial_game);

}  // namespace slidestop::runtime
