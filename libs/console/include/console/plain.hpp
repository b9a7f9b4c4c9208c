#pragma once

#include "console/flags.hpp"

namespace slidestop::console {

/// Opens what the flags ask for and plays it as line-by-line prompts on standard input and output,
/// with the folders of the environment. Returns the exit status.
int run_plain(const Flags& flags);

}  // namespace slidestop::console
