#pragma once

#include <chrono>
#include <string>

#include "engine/match.hpp"

namespace slidestop::console {

/// A shell command that answers each line as `move` does. It lasts from game to game, and is
/// started afresh after it has hung, ended or said something that is not legal.
Entrant bot_entrant(const std::string& command, std::chrono::milliseconds timeout);

}  // namespace slidestop::console
