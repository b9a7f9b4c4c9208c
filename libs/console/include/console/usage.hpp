#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/game.hpp"

// The flags and commands as tables. Parsing and --help are driven by them.

namespace slidestop::console {

inline constexpr int exit_bad_input = 1;
inline constexpr int exit_wrong_usage = 2;

struct Option {
  std::string_view name;   ///< Without its dashes.
  std::string_view value;  ///< "FILE", or empty if it takes none.
  std::string_view summary;
};

struct Command {
  std::string_view name;
  std::string_view operands;
  std::string_view summary;
  std::vector<Option> options;
};

/// The flags of `slide5-tui` or `cantstop-tui`.
std::vector<Option> game_options(Game game);

/// The commands of `slide5` or `cantstop`.
std::vector<Command> commands(Game game);

}  // namespace slidestop::console
