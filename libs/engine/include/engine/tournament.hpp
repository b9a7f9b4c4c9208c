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
  std::vector<Standing> standings{};  ///< By entrant, like the fields below.

  /// On the Elo scale, where 400 points ahead wins ten times as often. Their mean is 1500. An
  /// entrant that has no game but those it forfeited has no rating, and affects nobody else's.
  std::vector<std::optional<double>> ratings{};

  /// The row entrant's share of the points in its games with the column entrant. Empty if neither
  /// scored.
  std::vector<std::vector<std::optional<double>>> cross_table{};

  std::vector<Forfeit> first_forfeits{};  ///< Each entrant's first, in the order of the games.
  bool operator==(const TournamentResult&) const = default;
};

/// The total number of games in the plan as a tournament, or why it cannot be one.
Result<int> tournament_games(const MatchPlan& plan);

/// Like `play_match`, but the plan may have more entrants than seats, and `plan.games` is the
/// number of games at each table.
Result<TournamentResult> play_tournament(const MatchPlan& plan, const Progress& progress = {},
                                         const std::stop_token& stop = {});

}  // namespace slidestop
