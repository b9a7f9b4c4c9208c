#pragma once

#include <cstdint>

#include "engine/cantstop/card.hpp"

namespace slidestop::cantstop {

struct Strength {
  double solo_turns = 0;
  double wins_against_hard = 0;  ///< From 0 to 1.

  /// Both in one number, in turns: less is better. A turn is worth about an eighth of a win.
  [[nodiscard]] double cost() const { return solo_turns - 8 * wins_against_hard; }
};

/// Plays `games` solo games, and as many against `hard`. With one seed, every card gets the same
/// dice in each turn. They are not the dice that any seed gives to a real game or a match.
Strength try_card(const Card& card, int games, std::uint64_t seed);

}  // namespace slidestop::cantstop
