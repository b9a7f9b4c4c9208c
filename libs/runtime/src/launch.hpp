#pragma once

#include "app/core/app.hpp"
#include "cli/flags/initial_game.hpp"

namespace slidestop::runtime {

/// Reads the settings and the profiles, and puts them together with what the flags ask for.
menus::Launch prepare_launch(const commands::Flags& flags, const storage::Folders& folders,
                             const commands::Opening& opening);

}  // namespace slidestop::runtime
