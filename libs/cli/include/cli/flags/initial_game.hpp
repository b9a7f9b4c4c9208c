#pragma once

#include <optional>

#include "cli/flags/flags.hpp"
#include "storage/archive.hpp"

// Opens the game that the flags ask for.

namespace slidestop::cli {

/// At most one of `saved` and `fresh` is set. With neither, the title screen opens.
struct InitialGame {
  std::optional<storage::OpenGame> saved = std::nullopt;
  std::optional<Record> fresh = std::nullopt;  ///< It has a seed, but no id or date yet.
  Phrase warning{};  ///< Full sentences to show, including the saved game's own warning.
};

/// `archive` must be for `flags.game`. An unusable position or file is an error.
Result<InitialGame> open_game(const Flags& flags, const storage::Archive& archive);

/// How the program ends when `open_game` fails.
Exit initial_game_exit(const Flags& flags, const Error& error);

/// Call this for every game loaded from a file, since files never store a bot's command. In an
/// unfinished game, people take the bots' seats and it becomes practice. Returns a warning that
/// says so, if any.
Phrase replace_bots(Record& saved_game);

}  // namespace slidestop::cli
