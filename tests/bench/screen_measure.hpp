#pragma once

#include <stdexcept>
#include <string>

#include "e2e/harness/process.hpp"
#include "rules/game.hpp"

namespace slidestop::e2e {

/// The smallest window, and a whole 1920x1080 screen in a small font.
inline constexpr Size small_window{80, 24};
inline constexpr Size large_window{240, 67};

inline void expect(bool happened, const std::string& what) {
  if (!happened) throw std::runtime_error("expected " + what);
}

// Each of these four prints its figures, and returns whether they meet their targets.
bool measure_first_frames();
bool measure_keys();
bool measure_rest();

/// The folder stands for XDG_CACHE_HOME, and may be empty.
bool measure_memory(const std::string& cache);

/// Every save must open, and lack at most the last action that the player saw.
void kill_at_random(Game game, int kills, bool slow_disk);

/// Keys, clicks and resizes, for a build with sanitizers. Any report, crash, hang or unreadable
/// save ends it.
void send_random_input(Game game, int events, int seed);

}  // namespace slidestop::e2e
