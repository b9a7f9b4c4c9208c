#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/core/game_module.hpp"
#include "cli/arguments.hpp"
#include "cli/exit.hpp"
#include "engine/advice.hpp"
#include "nlohmann/json_fwd.hpp"
#include "session/tutor.hpp"
#include "storage/folders.hpp"

// A game's command-line tool for scripts. Its output is English, whatever the players' language.

namespace slidestop::cli {

struct Invocation;

struct Subcommand {
  std::string_view name;
  std::string_view operands;
  std::string_view summary;
  std::vector<Option> options;  ///< Besides --seed and --help, which every command takes.
  Exit (*run)(const Invocation&);
};

/// All that the commands need to know of a game beyond its rules and its engine.
struct GameTools {
  std::string_view example;  ///< A position with actions, for --help.

  /// The keys of `state --json` that are the game's own.
  nlohmann::ordered_json (*state_json)(const Position& position);

  /// Formats the output of `analyse`.
  std::string (*analysis_line)(const Analysis& analysis);

  /// Whether a review is going to be exact, which its first line says.
  bool (*is_solved)(const storage::Folders& folders);

  /// The options that choose the rules of a match, and the start that they ask for.
  std::vector<Option> rule_options;
  Result<Position> (*match_start)(int players, const Arguments& arguments);

  std::vector<Subcommand> own_commands;

  /// Why values that should be exact are estimates, or an empty string. May be null.
  std::string (*estimate_warning)(const storage::Folders& folders) = nullptr;
};

/// The shared commands and the game's own, each with all of its options.
std::vector<Subcommand> commands_of(const app::GameModule& game_module);

/// The whole program, given the arguments after its name. Returns the exit status.
int run_command(const app::GameModule& game_module, const std::vector<std::string>& arguments);

}  // namespace slidestop::cli
