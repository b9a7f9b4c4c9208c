#pragma once

#include "cli/flags/network_flags.hpp"

namespace slidestop::runtime {

/// The `main` of `slide-stop club`: shows a club's code and members to its operator, after removing
/// a member if asked to. Returns the exit status.
int run_club_command(const cli::NetworkFlags& flags);

}  // namespace slidestop::runtime
