#pragma once

#include "cli/exit.hpp"
#include "cli/tools/invocation.hpp"

// The commands that print something to take to a real table.

namespace slidestop::cantstop::ui {

cli::Exit run_card(const cli::Invocation& invocation);
cli::Exit run_odds(const cli::Invocation& invocation);

}  // namespace slidestop::cantstop::ui
