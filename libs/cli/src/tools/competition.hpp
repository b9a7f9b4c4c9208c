#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/tools/invocation.hpp"
#include "tools/entrants.hpp"
#include "tools/json.hpp"

// What `match` and `tournament` share: their options, their bots, --save, and parts of the report.

namespace slidestop::cli {

struct Competition {
  std::vector<Competitor> competitors{};
  MatchPlan plan{};  ///< `run_competition` fills in the entrants.
  BotOptions bots{};
  bool shows_bot_errors = false;  ///< Whether bots' standard error goes to ours, if not to logs.
};

/// Reads the operands and the options. Any error is a usage error.
Result<Competition> competition_of(const Invocation& invocation, int seats);

/// Plays the games, and returns what to print.
using PlayGames =
    std::function<Result<std::string>(const MatchPlan&, const Progress&, const std::stop_token&)>;

/// Tries the bots, shows progress, saves the games if asked, and stops early on Ctrl-C.
Exit run_competition(const Invocation& invocation, const Competition& competition, int total_games,
                     const PlayGames& play);

std::string forfeit_text(const Forfeit& forfeit, const std::string& name);
Json forfeits_json(const std::vector<Forfeit>& forfeits, const Competition& competition);
Json standing_json(const Standing& standing, const Competitor& competitor);

}  // namespace slidestop::cli
