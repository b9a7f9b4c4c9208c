#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/exit.hpp"
#include "cli/flags/network_flags.hpp"
#include "session/settings.hpp"

// The command line of `slide-stop`, and of each game's own program.

namespace slidestop::cli {

struct Flags {
  std::optional<Game> game = std::nullopt;  ///< Nullopt for the game chooser.

  // These need a game.
  std::vector<Seat> players{};
  std::array<std::string, max_seats> bot_commands{};  ///< By seat; set for each bot.
  bool tell_legal = false;
  std::optional<std::string> position = std::nullopt;
  bool resume = false;
  std::optional<std::string> load = std::nullopt;
  bool typed_dice = false;

  std::optional<std::uint64_t> seed = std::nullopt;
  std::string profile{};   ///< A valid name, or empty.
  std::string language{};  ///< The code of a compiled-in language, or empty.
  bool plain = false;
  bool no_picture = false;
  bool ascii = false;
  std::optional<session::Theme> theme = std::nullopt;
  bool no_animation = false;
  bool no_mouse = false;
  NetworkFlags network{};
};

struct CommandLine {
  Flags flags{};
  std::optional<Exit> exit = std::nullopt;  ///< If set, report it and exit.
};

/// The flags of a game's own program, or with no game those of `slide-stop`.
std::vector<Option> game_options(std::optional<Game> game);

/// `arguments` excludes the program name. For `slide-stop`, pass no game: the arguments may name
/// one.
CommandLine parse_flags(std::optional<Game> game, const std::vector<std::string>& arguments);

/// The program that takes these flags, for the start of a message.
std::string program_name(std::optional<Game> game);

/// With --plain or TERM=dumb, or when input or output is not a terminal.
bool wants_plain(const Flags& flags);

}  // namespace slidestop::cli
