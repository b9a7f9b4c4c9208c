#pragma once

#include <vector>

#include "app/core/game_module.hpp"
#include "cli/flags/network_flags.hpp"

namespace slidestop::runtime {

/// The `main` of `slide-stop serve`: hosts tables until a signal ends it. Returns the exit status.
int serve(const app::GameModules& modules, const cli::NetworkFlags& flags);

}  // namespace slidestop::runtime
