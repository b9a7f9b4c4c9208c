#pragma once

#include <span>

// Mark Glickman's Glicko-2, from "Example of the Glicko-2 system".

namespace slidestop::session {

struct Rating {
  double value = 1500;
  double deviation = 350;
  double volatility = 0.06;
};

struct RatedGame {
  Rating opponent;
  double score = 0;  ///< 1 for a win, and a half for a draw.
};

/// After one rating period with these games, of which there must be at least one.
Rating rating_after(const Rating& before, std::span<const RatedGame> games);

/// The player's expected score against the opponent, taking both ratings as exact.
double expected_score(double rating, double opponent);

}  // namespace slidestop::session
