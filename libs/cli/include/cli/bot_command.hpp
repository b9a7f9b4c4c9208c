#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

// A bot as the command line gives it. Its command may hold a key or a password, so no part of that
// is ever stored or sent.

namespace slidestop::cli {

struct BotArgument {
  std::optional<std::string> name;  ///< Trimmed, but not validated.
  std::string command;              ///< For the shell. May be empty.
};

/// Reads `exec:COMMAND` or `NAME=exec:COMMAND`; nullopt for any other kind of player. If the
/// command ends with the path of a file, that path is quoted for the shell.
std::optional<BotArgument> parse_bot(std::string_view player);

/// The first of "Bot", "Bot 2" and so on that is not taken.
std::string unused_bot_name(std::span<const std::string> taken);

/// The file name of the script or program that a command runs, such as "ada.py". It is for the
/// screen only. Empty if there is none that would be a valid name.
std::string program_label(std::string_view command);

bool has_unclosed_quote(std::string_view command);

}  // namespace slidestop::cli
