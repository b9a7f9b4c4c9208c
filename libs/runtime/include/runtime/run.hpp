#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/game.hpp"

namespace slidestop::controller {
class Controls;
}
namespace slidestop::menus {
struct Kit;
}
namespace slidestop::plain {
class Prompts;
}
namespace slidestop::view {
class Painter;
}

namespace slidestop::runtime {

/// What each room needs to know of the games. Each list is in the order of `all_games`.
struct Games {
  const std::vector<menus::Kit>& kits;
  std::vector<const controller::Controls*> controls;
  std::vector<const view::Painter*> painters;
  std::vector<const plain::Prompts*> prompts;
};

/// The whole of a game's own program, or with no game of the front door: reads the flags, picks the
/// full screen or plain prompts, and plays until the player quits. Returns the exit status.
int run(const Games& games, std::optional<Game> game, const std::vector<std::string>& arguments);

}  // namespace slidestop::runtime
