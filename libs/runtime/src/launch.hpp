#pragma once

#include "commands/opening.hpp"
#include "menus/app.hpp"

namespace slidestop::runtime {

/// Reads the settings and the profiles, and puts them together with what the flags ask for.
menus::Launch prepare_launch(const commands::Flags& flags, const storage::Folders& folders,
                             const commands::Opening& opening);

}  // namespace slidestop::runtime
