#pragma once

#include <optional>
#include <vector>

#include "engine/match.hpp"
#include "match/referee.hpp"

// The games of a tournament, or of a match, which is a tournament with one table.

namespace slidestop {

/// Games are numbered table by table.
struct Schedule {
  std::vector<std::vector<int>> tables{};  ///< The entrants at each, in rising order.
  int games_per_table = 0;

  /// Every way of filling the plan's seats from its entrants.
  static Schedule of(const MatchPlan& plan);

  int seats() const { return static_cast<int>(tables.front().size()); }
  int games() const { return static_cast<int>(tables.size()) * games_per_table; }
  const std::vector<int>& table_of(int game) const { return tables[game / games_per_table]; }
  std::optional<int> place_of(int entrant, int game) const;

  /// The game to play at that step. Every table plays a little before any plays much, so that a
  /// tournament which is cut short still compares everyone.
  int game_at(int step) const;
};

/// One for each game of a schedule. A game that was not played has none.
using Reports = std::vector<std::optional<GameReport>>;

Result<Reports> play_schedule(const MatchPlan& plan, const Schedule& schedule,
                              const Progress& progress, const std::stop_token& stop);

}  // namespace slidestop
