#pragma once

#include "cli/tools/invocation.hpp"

// The commands that every game has.

namespace slidestop::cli {

Exit run_state(const Invocation& invocation);
Exit run_move(const Invocation& invocation);
Exit run_analyse(const Invocation& invocation);
Exit run_review(const Invocation& invocation);
Exit run_import(const Invocation& invocation);
Exit run_habits(const Invocation& invocation);
Exit run_stats(const Invocation& invocation);
Exit run_rivals(const Invocation& invocation);
Exit run_match(const Invocation& invocation);
Exit run_tournament(const Invocation& invocation);
Exit run_bench(const Invocation& invocation);

}  // namespace slidestop::cli
