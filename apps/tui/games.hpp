#pragma once

#include "app/core/game_module.hpp"

namespace slidestop {

const app::GameModules& installed_games();

}  // namespace slidestop
