#pragma once

#include <span>
#include <vector>

#include "session/career.hpp"

namespace slidestop::session {

/// All that one person has done in one game.
struct PlayerProgress {
  const Tutor& tutor;
  Career career;
  Ids done;
};

struct Badge {
  Phrase name;
  Phrase how;
  bool earned = false;
};

/// Every badge there is, for a person's doings in all the games.
std::vector<Badge> badges_for(std::span<const PlayerProgress> games);

/// The days with a game, a lesson or a puzzle. They need not be in a row.
int days_played(std::span<const PlayerProgress> games);

}  // namespace slidestop::session
