#include "engine/tournament.hpp"

#include <fmt/format.h>

#include "match/ratings.hpp"
#include "match/schedule.hpp"
#include "match/tally.hpp"

namespace slidestop {
namespace {

/// The winner scores 1 against each other player. In a draw, each pair of players splits a point.
double points_against(const GameReport& report, int place, int other) {
  if (report.winner) return report.winner == place ? 1 : 0;
  if (report.forfeited[place]) return 0;
  return report.forfeited[other] ? 1 : 0.5;
}

PointsTable points_table(std::size_t entrants, const Schedule& schedule, const Reports& reports) {
  PointsTable points(entrants, std::vector<double>(entrants));
  for (int game = 0; game < schedule.games(); ++game) {
    const auto& report = reports[game];
    if (!report) continue;
    const std::vector<int>& table = schedule.table_of(game);
    for (int place = 0; place < schedule.seats(); ++place) {
      for (int other = 0; other < schedule.seats(); ++other) {
        if (other == place) continue;
        points[table[place]][table[other]] += points_against(*report, place, other);
      }
    }
  }
  return points;
}

std::vector<std::optional<double>> cross_row(std::size_t entrant, const PointsTable& points) {
  std::vector<std::optional<double>> row(points.size());
  for (std::size_t other = 0; other < points.size(); ++other) {
    const double both = points[entrant][other] + points[other][entrant];
    if (both > 0) row[other] = points[entrant][other] / both;
  }
  return row;
}

std::vector<std::optional<double>> ratings_of(const std::vector<Standing>& standings,
                                              const PointsTable& points) {
  std::vector<std::size_t> rated;
  for (std::size_t entrant = 0; entrant < standings.size(); ++entrant) {
    const Standing& standing = standings[entrant];
    if (standing.won + standing.drawn + standing.lost > standing.forfeited)
      rated.push_back(entrant);
  }
  PointsTable among_rated;
  for (const std::size_t entrant : rated) {
    std::vector<double>& row = among_rated.emplace_back();
    for (const std::size_t other : rated) row.push_back(points[entrant][other]);
  }
  const std::vector<double> fitted = fitted_ratings(among_rated);
  std::vector<std::optional<double>> ratings(standings.size());
  for (std::size_t index = 0; index < rated.size(); ++index) ratings[rated[index]] = fitted[index];
  return ratings;
}

}  // namespace

Result<int> tournament_games(const MatchPlan& plan) {
  const int seats = player_count(plan.start);
  const auto entrants = static_cast<int>(plan.entrants.size());
  if (seats < 2 || entrants < seats || plan.games < 1) {
    return Error{ErrorKind::out_of_range,
                 "a tournament needs a game, and a player for each of at least two seats"};
  }
  double games = plan.games;
  for (int seat = 0; seat < seats; ++seat) games = games * (entrants - seat) / (seat + 1);
  if (games <= max_tournament_games) return static_cast<int>(games);
  return Error{ErrorKind::out_of_range,
               fmt::format("a tournament holds at most {} games in all", max_tournament_games)};
}

Result<TournamentResult> play_tournament(const MatchPlan& plan, const Progress& progress,
                                         const std::stop_token& stop) {
  if (const auto games = tournament_games(plan); !games) return games.error();
  const Schedule schedule = Schedule::of(plan);
  const auto reports = play_schedule(plan, schedule, progress, stop);
  if (!reports) return reports.error();

  const PointsTable points = points_table(plan.entrants.size(), schedule, *reports);
  TournamentResult result;
  for (int entrant = 0; entrant < std::ssize(points); ++entrant) {
    result.standings.push_back(standing_of(entrant, schedule, *reports));
    result.cross_table.push_back(cross_row(entrant, points));
  }
  result.ratings = ratings_of(result.standings, points);
  std::vector<int> forfeits(points.size());
  for (const auto& report : *reports) {
    if (!report) continue;
    ++result.games;
    for (const Forfeit& forfeit : report->forfeits) {
      if (++forfeits[forfeit.entrant] == 1) result.first_forfeits.push_back(forfeit);
    }
  }
  return result;
}

}  // namespace slidestop
