#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "console/usage.hpp"
#include "rules/record.hpp"
#include "storage/archive.hpp"
#include "storage/settings.hpp"

// How `slide5-tui` and `cantstop-tui` start.

namespace slidestop::console {

struct Flags {
  Game game = Game::slide5;
  std::vector<Seat> players{};
  std::optional<std::string> position = std::nullopt;
  std::optional<std::uint64_t> seed = std::nullopt;
  bool resume = false;
  std::optional<std::filesystem::path> load = std::nullopt;
  bool plain = false;
  bool ascii = false;
  std::optional<storage::Theme> theme = std::nullopt;
  bool no_animation = false;
  bool typed_dice = false;
};

/// The program has nothing more to do than say this and end: help, the version or a usage error.
struct Exit {
  int status = 0;
  std::string text{};

  /// Prints the text, to standard error unless the status is 0, and returns the status.
  int report() const;
};

/// The arguments are those after the program's name.
std::variant<Flags, Exit> parse_flags(Game game, const std::vector<std::string>& arguments);

/// With --plain or TERM=dumb, or when input or output is not a terminal.
bool wants_plain(const Flags& flags);

/// A game that starts now, with --seed or else a fresh seed, and with --typed-dice if given.
Record new_record(const Flags& flags, const Position& start, std::vector<Seat> seats);

struct Opening {
  std::optional<storage::OpenGame> game = std::nullopt;  ///< Nothing for the title screen.
  std::string warning{};  ///< Whole sentences to show, if any; the game's own are among them.
};

/// What the flags ask to open. A position or a file that cannot be used is an Exit.
std::variant<Opening, Exit> open_game(const Flags& flags, const storage::Archive& archive);

}  // namespace slidestop::console
