#pragma once

#include <vector>

#include "app/core/menu.hpp"
#include "app/text/narrator.hpp"
#include "session/tutor.hpp"

// Each of these libraries defines the interface that it needs from a game.
namespace slidestop::controller {
class Controls;
}
namespace slidestop::view {
class Painter;
}
namespace slidestop::plain {
class GamePrompts;
}
namespace slidestop::cli {
struct GameTools;
}

namespace slidestop::app {

/// Menus that only one game has.
class GameMenus {
 public:
  virtual ~GameMenus() = default;

  /// For the end of Settings.
  virtual std::vector<Row> rows() const = 0;

  /// Calls `start` with the record, perhaps changed, once its computers are able to play it.
  virtual void prepare(App& app, const Record& record,
                       const std::function<void(App&, Record)>& start) const = 0;
};

/// All that is particular to one game above its rules and its engine. Each folder of libs/games
/// provides one.
struct GameModule {
  const session::Tutor& tutor;
  const Narrator& narrator;
  const GameMenus* menus;  ///< Null if it has none.
  const controller::Controls& controls;
  const view::Painter& painter;
  const plain::GamePrompts& prompts;
  const cli::GameTools& tools;

  Game game() const { return tutor.game(); }
};

/// In the order of `all_games`.
using GameModules = std::vector<GameModule>;

}  // namespace slidestop::app
