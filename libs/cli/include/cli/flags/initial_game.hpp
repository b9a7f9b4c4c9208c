#pragma once

#include <optional>

#include "cli/flags/flags.hpp"
#include "storage/archive.hpp"

// From the flags to the game that they ask for.

namespace slidestop::cli {

/// At most one game. With neither, the flags ask for the title.
struct InitialGame {
  std::optional<storage::OpenGame> saved = std::nullopt;
  std::optional<Record> fresh = std::nullopt;  ///< It has a seed, but no id or date yet.
  Phrase warning{};  ///< Whole sentences to show, if any. The saved game's own are among them.
};

/// The archive is that of the flags' game. A position or a file that cannot be used is an error.
Result<InitialGame> open_game(const Flags& flags, const storage::Archive& archive);

/// How the program ends when `open_game` fails.
Exit initial_game_exit(const Flags& flags, const Error& error);

/// For every game that comes from a file, which never names a bot's command. If it is unfinished,
/// people take the bots' seats and it becomes practice. Returns the sentences that say so, if any.
Phrase replace_bots(Record& saved_game);

}  // namespace slidestop::cli
