#pragma once

#include <bitset>
#include <span>

#include "engine/match.hpp"

namespace slidestop {

/// How one game of a match ended. Players are numbered as entrants, not by seat.
struct GameReport {
  std::optional<int> winner = std::nullopt;
  std::bitset<cantstop::max_players> forfeited{};
  int turns = 0;
  std::vector<Forfeit> forfeits{};
};

/// Plays the plan's game with that number. The contestants are in the order of the entrants.
Result<GameReport> referee_game(const MatchPlan& plan, int game,
                                std::span<const std::unique_ptr<Contestant>> contestants,
                                const std::stop_token& stop);

}  // namespace slidestop
