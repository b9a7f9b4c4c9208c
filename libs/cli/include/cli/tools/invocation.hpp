#pragma once

#include <cstdint>
#include <string_view>

#include "cli/tools/game_tools.hpp"

namespace slidestop::cli {

/// One run of a command.
struct Invocation {
  const app::GameModule& game_module;
  Arguments arguments;  ///< The command's name is not among the operands.
  std::uint64_t seed;   ///< From --seed, or fresh.
  storage::Folders folders;

  Game game() const { return game_module.game(); }
  bool wants_json() const { return arguments.has("json"); }
  Exit wrong_usage(std::string_view problem) const { return usage_exit(name_of(game()), problem); }
};

}  // namespace slidestop::cli
