#include "games.hpp"

#include "cantstop/module.hpp"
#include "slide5/module.hpp"

namespace slidestop {

const app::GameModules& installed_games() {
  static const app::GameModules games{slide5::game_module(), cantstop::game_module()};
  return games;
}

}  // namespace slidestop
