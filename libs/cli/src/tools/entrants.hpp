#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/bot.hpp"
#include "engine/match.hpp"

// Who plays in a match or a tournament.

namespace slidestop::cli {

struct Competitor {
  std::string player{};  ///< A computer's ID, or a bot's whole operand, which is never stored.
  std::string name{};    ///< Safe to print, and unique among the competitors.
  bool was_named = false;
  Seat seat{};            ///< For records, whose names are shorter and have no commas.
  std::string command{};  ///< Empty unless it is a bot.

  bool is_bot() const { return !command.empty(); }
};

/// A level or a rival, with or without `cpu:`.
Result<Seat> computer_named(Game game, std::string_view text);

/// Each operand is a computer or `exec:COMMAND`, optionally after `NAME=`.
Result<std::vector<Competitor>> parse_competitors(Game game, std::span<const std::string> operands);

/// The name, and for an unnamed bot its program too: "Bot 2 (ada.py)". Never store it.
std::string screen_name(const Competitor& competitor);

/// Forfeits every game at once.
Entrant forfeiting_entrant(const std::string& cause);

/// Each thread keeps its bot process from game to game, and restarts it after a forfeit.
Entrant bot_entrant(const BotOptions& options);

}  // namespace slidestop::cli
