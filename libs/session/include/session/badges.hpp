#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "session/career.hpp"

namespace slidestop::session {

/// All that one person has done in one game.
struct PlayerProgress {
  const Tutor& tutor;
  Career career;
  Achievements done;
};

struct Badge {
  Phrase name;
  Phrase how;
  std::string_view picture;  ///< The name of a file in assets/badges.
  int have = 0;              ///< How much the person has done of what it takes.
  int need = 1;

  bool is_earned() const { return have >= need; }
};

/// Every badge, each marked as earned or not by a person's progress in all the games.
std::vector<Badge> badges_for(std::span<const PlayerProgress> games);

/// The badge that is nearest to being earned, or null if all have been.
const Badge* next_badge(std::span<const Badge> badges);

/// Counts the days with a game, a lesson or a puzzle. They need not be consecutive.
int days_played(std::span<const PlayerProgress> games);

}  // namespace slidestop::session
