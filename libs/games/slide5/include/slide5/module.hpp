#pragma once

#include "app/core/game_module.hpp"

namespace slidestop::slide5 {

app::GameModule game_module();

}  // namespace slidestop::slide5
