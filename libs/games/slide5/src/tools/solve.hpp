#pragma once

#include "cli/tools/invocation.hpp"

namespace slidestop::slide5 {

/// Builds the solved table, says how far it has come, or removes it.
cli::Exit run_solve(const cli::Invocation& invocation);

}  // namespace slidestop::slide5
