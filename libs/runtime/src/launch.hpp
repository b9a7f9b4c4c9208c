#pragma once

#include "app/core/app.hpp"
#include "cli/flags/initial_game.hpp"

namespace slidestop::runtime {

/// Reads the settings and the profiles, and puts them together with what the flags ask for.
app::Launch prepare_launch(const cli::Flags& flags, const storage::Folders& folders,
                           const cli::InitialGame& initial_game);

}  // namespace slidestop::runtime
