#include "engine/match.hpp"

#include "match/schedule.hpp"
#include "match/tally.hpp"

namespace slidestop {

Result<MatchResult> play_match(const MatchPlan& plan, const Progress& progress,
                               const std::stop_token& stop) {
  constexpr std::size_t forfeits_reported = 10;
  const int players = player_count(plan.start);
  if (std::ssize(plan.entrants) != players || plan.games < 1) {
    return Error{ErrorKind::out_of_range, "a match needs a game, and a player for each seat"};
  }
  const Schedule schedule = Schedule::of(plan);
  const auto reports = play_schedule(plan, schedule, progress, stop);
  if (!reports) return reports.error();

  MatchResult result;
  for (const auto& report : *reports) {
    if (!report) continue;
    ++result.games;
    for (const Forfeit& forfeit : report->forfeits) {
      if (result.first_forfeits.size() == forfeits_reported) break;
      result.first_forfeits.push_back(forfeit);
    }
  }
  for (int entrant = 0; entrant < players; ++entrant) {
    result.standings.push_back(standing_of(entrant, schedule, *reports));
  }
  if (players == 1) result.turns = turns_estimate(*reports);
  return result;
}

}  // namespace slidestop
