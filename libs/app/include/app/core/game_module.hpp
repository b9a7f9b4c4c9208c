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

  /// Rows to append to Settings.
  virtual std::vector<Row> rows() const = 0;

  /// Calls `start` with the record, possibly modified, once its computers are ready to play.
  virtual void prepare(App& app, const Record& record,
                       const std::function<void(App&, Record)>& start) const = 0;
};

/// Everything specific to one game, other than its rules and engine. Each folder in libs/games
/// provides one.
struct GameModule {
  const session::Tutor& tutor;
  const Narrator& narrator;
  const GameMenus* menus;  ///< Null if the game has no menus of its own.
  const controller::Controls& controls;
  const view::Painter& painter;
  const plain::GamePrompts& prompts;
  const cli::GameTools& tools;

  Game game() const { return tutor.game(); }
};

/// In the order of `all_games`.
using GameModules = std::vector<GameModule>;

}  // namespace slidestop::app
