#pragma once

#include <optional>
#include <vector>

#include "engine/match.hpp"

// A round robin: a match for every way of filling the seats from the entrants, all on the same
// dice.

namespace slidestop {

inline constexpr int max_tournament_games = 10'000'000;

struct TournamentResult {
  int games = 0;                      ///< Fewer than planned after a stop.
  std::vector<Standing> standings{};  ///< By entrant, and so are the rest.

  /// On the Elo scale, where 400 points ahead wins ten times as often. Their mean is 1500.
  std::vector<double> ratings{};

  /// The row's share of what it and the column scored when they met. Nothing if neither scored.
  std::vector<std::vector<std::optional<double>>> cross_table{};

  std::vector<Forfeit> first_forfeits{};  ///< Each entrant's first, in the order of the games.
  bool operator==(const TournamentResult&) const = default;
};

/// How many games the plan comes to as a tournament, or why it cannot be one.
Result<int> tournament_games(const MatchPlan& plan);

/// As `play_match`, but the plan may have more entrants than seats, and its games are those of
/// each table.
Result<TournamentResult> play_tournament(const MatchPlan& plan, const Progress& progress = {},
                                         const std::stop_token& stop = {});

}  // namespace slidestop
