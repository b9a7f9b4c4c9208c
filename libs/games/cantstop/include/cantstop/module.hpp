#pragma once

#include "app/core/game_module.hpp"

namespace slidestop::cantstop {

app::Kit game_module();

}  // namespace slidestop::cantstop
