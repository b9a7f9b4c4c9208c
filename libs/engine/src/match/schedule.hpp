#pragma once

#include <optional>
#include <vector>

#include "engine/match.hpp"
#include "match/referee.hpp"

// The games of a tournament, or of a match, which is a tournament with one table.

namespace slidestop {

/// Games are numbered table by table.
struct Schedule {
  std::vector<std::vector<int>> tables{};  ///< The entrants at each table, in rising order.
  int games_per_table = 0;

  /// Every way of filling the plan's seats from its entrants.
  static Schedule of(const MatchPlan& plan);

  int seats() const { return static_cast<int>(tables.front().size()); }
  int games() const { return static_cast<int>(tables.size()) * games_per_table; }
  const std::vector<int>& table_of(int game) const { return tables[game / games_per_table]; }
  std::optional<int> place_of(int entrant, int game) const;

  /// The game to play at `step`. Tables are interleaved, so that an interrupted tournament still
  /// compares everyone.
  int game_at(int step) const;
};

/// One report for each game of a schedule, empty if the game was not played.
using Reports = std::vector<std::optional<GameReport>>;

Result<Reports> play_schedule(const MatchPlan& plan, const Schedule& schedule,
                              const Progress& progress, const std::stop_token& stop);

}  // namespace slidestop
