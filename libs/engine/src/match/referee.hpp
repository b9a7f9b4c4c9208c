#pragma once

#include <bitset>
#include <span>

#include "engine/match.hpp"

namespace slidestop {

/// How one game ended. Players are numbered by their place at the table, which does not rotate.
struct GameReport {
  std::optional<int> winner = std::nullopt;
  std::bitset<max_seats> forfeited{};
  int turns = 0;
  std::vector<Forfeit> forfeits{};
};

struct RefereedGame {
  GameReport report{};
  Record record{};
};

/// Who sits in that seat in a table's game with that number.
inline int place_in_seat(int seat, int game, int players) { return (seat + game) % players; }

/// Plays a table's game with that number. The contestants are in the order of their places.
Result<RefereedGame> referee_game(const MatchPlan& plan, int game,
                                  std::span<Contestant* const> contestants,
                                  const std::stop_token& stop);

}  // namespace slidestop
