#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "cli/bot.hpp"

// Before a match or a tournament, a copy of each bot is asked a few positions.

namespace slidestop::cli {

struct FailedTrial {
  std::string cause{};
  std::string last_output{};
  bool hangs = false;                      ///< Then it is not worth waiting for in any game.
  std::vector<std::string> error_lines{};  ///< The start of its standard error in the last try.
};

/// A bot fails if none of three tries gets it through three answers, or if it once does not load.
/// A stop request, or a failure of our own, is not held against it.
std::optional<FailedTrial> run_trial(BotOptions options, const Position& start,
                                     const std::stop_token& stop);

}  // namespace slidestop::cli
