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

/// The place of the player in `seat`. Players rotate by one seat each game.
inline int place_in_seat(int seat, int game, int players) { return (seat + game) % players; }

/// Plays game number `game` of a table. The contestants are in the order of their places.
Result<RefereedGame> referee_game(const MatchPlan& plan, int game,
                                  std::span<Contestant* const> contestants,
                                  const std::stop_token& stop);

}  // namespace slidestop
