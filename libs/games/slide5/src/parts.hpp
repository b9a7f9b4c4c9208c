#pragma once

#include "app/core/game_module.hpp"
#include "cli/tools/game_tools.hpp"
#include "controller/controls.hpp"
#include "plain/prompts.hpp"
#include "view/painter.hpp"

// The parts of this game's module.

namespace slidestop::slide5::ui {

const session::Tutor& tutor();
const app::Narrator& narrator();
/// The menu that builds and removes the solved table.
const app::GameMenus& menus();
const controller::Controls& controls();
const view::Painter& painter();
const plain::GamePrompts& prompts();
const cli::GameTools& tools();

}  // namespace slidestop::slide5::ui
