#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "rules/game.hpp"
#include "rules/result.hpp"
#include "storage/archive.hpp"
#include "storage/folders.hpp"
#include "storage/settings.hpp"

namespace slidestop::runtime {

/// How a full-screen game starts.
struct Launch {
  Game game = Game::slide5;
  storage::Folders folders{};
  std::optional<storage::OpenGame> opened = std::nullopt;  ///< Nothing for the title screen.
  std::string warning{};
  std::uint64_t seed = 0;  ///< Of the first new game; the later ones follow from it.
  std::optional<storage::Theme> theme = std::nullopt;
  bool ascii = false;
  bool no_animation = false;
  bool typed_dice = false;
};

/// Plays until the player quits or a signal ends it, and returns the exit status. It is an error,
/// and nothing has happened, if the terminal cannot show a full screen.
Result<int> run(Launch launch);

}  // namespace slidestop::runtime
