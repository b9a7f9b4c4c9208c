#include "games.hpp"

#include "cantstop/module.hpp"
#include "slide5/module.hpp"

namespace slidestop {

const menus::GameModules& installed_games() {
  static const menus::GameModules games{slide5::game_module(), cantstop::game_module()};
  return games;
}

}  // namespace slidestop
