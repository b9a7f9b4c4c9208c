#pragma once

#include "app/core/game_module.hpp"

namespace slidestop::slide5 {

menus::Kit game_module();

}  // namespace slidestop::slide5
