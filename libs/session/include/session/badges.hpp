#pragma once

#include <span>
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
  bool earned = false;
};

/// Every badge, each marked as earned or not by a person's progress in all the games.
std::vector<Badge> badges_for(std::span<const PlayerProgress> games);

/// Counts the days with a game, a lesson or a puzzle. They need not be consecutive.
int days_played(std::span<const PlayerProgress> games);

}  // namespace slidestop::session
