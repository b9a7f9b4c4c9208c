#pragma once

#include <array>
#include <stdexcept>
#include <string>

#include "e2e/harness/process.hpp"
#include "rules/game.hpp"

namespace slidestop::e2e {

inline constexpr std::array both_games{Game::slide5, Game::cantstop};

inline void expect(bool happened, const std::string& what) {
  if (!happened) throw std::runtime_error("expected " + what);
}

void measure_first_frames();
void measure_keys(Game game, Size size, bool slow_disk);
void measure_rest(Game game);

/// The folder stands for XDG_CACHE_HOME, and may be empty.
void measure_memory(Game game, Size size, const std::string& cache);

/// Every save must open, and lack at most the last action that the player saw.
void kill_at_random(Game game, int kills, bool slow_disk);

/// Keys, clicks and resizes, for a build with sanitizers. Any report, crash, hang or unreadable
/// save ends it.
void send_random_input(Game game, int events, int seed);

}  // namespace slidestop::e2e
