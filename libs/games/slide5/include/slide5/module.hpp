#pragma once

#include "app/core/game_module.hpp"

namespace slidestop::slide5 {

app::Kit game_module();

}  // namespace slidestop::slide5
