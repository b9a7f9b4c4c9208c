#pragma once

#include "app/core/game_module.hpp"

namespace slidestop::slide5::ui {

/// The menu that builds and removes the solved table.
const menus::Extras& extras();

}  // namespace slidestop::slide5::ui
