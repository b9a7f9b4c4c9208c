#pragma once

#include "cli/tools/invocation.hpp"

namespace slidestop::slide5 {

/// The `solve` subcommand: builds the solved table, reports its status, or removes it.
cli::Exit run_solve(const cli::Invocation& invocation);

}  // namespace slidestop::slide5
