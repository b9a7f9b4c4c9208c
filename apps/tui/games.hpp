#pragma once

#include "runtime/run.hpp"

namespace slidestop {

/// Every game, with its part for each room.
const runtime::Games& installed_games();

}  // namespace slidestop
