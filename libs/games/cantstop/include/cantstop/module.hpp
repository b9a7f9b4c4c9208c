#pragma once

#include "app/core/game_module.hpp"

namespace slidestop::cantstop {

app::GameModule game_module();

}  // namespace slidestop::cantstop
