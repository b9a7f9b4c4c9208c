#pragma once

#include "app/core/game_module.hpp"

namespace slidestop {

const menus::GameModules& installed_games();

}  // namespace slidestop
