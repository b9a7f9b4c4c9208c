#include "match/tally.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace slidestop {
namespace {

/// The games of a round share their dice, so only whole rounds are independent of each other.
struct RoundTotal {
  double sum = 0;
  int games = 0;
};

struct RoundsSummary {
  double mean = 0;
  double variance = 0;  ///< Of the mean.
  int rounds = 0;
};

RoundsSummary summarise_rounds(std::span<const RoundTotal> rounds) {
  RoundsSummary summary;
  double games = 0;
  for (const RoundTotal& round : rounds) {
    summary.mean += round.sum;
    games += round.games;
    if (round.games > 0) ++summary.rounds;
  }
  if (summary.rounds > 0) summary.mean /= games;
  if (summary.rounds < 2) return summary;
  for (const RoundTotal& round : rounds) {
    summary.variance += std::pow((round.sum - summary.mean * round.games) / games, 2);
  }
  summary.variance *= summary.rounds / (summary.rounds - 1.0);
  return summary;
}

constexpr double normal_95 = 1.959964;

/// Student's t for 95%: a table, and past it the Cornish-Fisher series.
double student_95(int samples) {
  constexpr std::array table{12.706, 4.303, 3.182, 2.776, 2.571};
  const int degrees_of_freedom = std::max(samples - 1, 1);
  if (degrees_of_freedom <= std::ssize(table)) return table.at(degrees_of_freedom - 1);
  return normal_95 + (2.3723 + 2.8225 / degrees_of_freedom) / degrees_of_freedom;
}

/// Wilson's interval, which stays within 0 to 1. The sample size is the effective one: the number
/// of independent games that would give the same variance. With no variance, each round counts as
/// one game.
MatchEstimate score_estimate(std::span<const RoundTotal> rounds) {
  const auto [mean, variance, count] = summarise_rounds(rounds);
  if (count == 0) return {0, 0, 1};
  const bool has_spread = variance > 1e-24;
  const double games = has_spread ? mean * (1 - mean) / variance : count;
  const double shrinkage = std::pow(has_spread ? student_95(count) : normal_95, 2) / games;
  const double centre = (mean + shrinkage / 2) / (1 + shrinkage);
  const double half_width =
      std::sqrt(shrinkage * mean * (1 - mean) + shrinkage * shrinkage / 4) / (1 + shrinkage);
  return {mean, std::clamp(centre - half_width, 0.0, mean),
          std::clamp(centre + half_width, mean, 1.0)};
}

}  // namespace

std::optional<MatchEstimate> turns_estimate(const Reports& reports) {
  std::vector<RoundTotal> games;
  for (const auto& report : reports) {
    if (report && report->winner) games.push_back({static_cast<double>(report->turns), 1});
  }
  if (games.empty()) return std::nullopt;
  const auto [mean, variance, count] = summarise_rounds(games);
  if (count == 1) return MatchEstimate{mean, 1, max_match_turns};
  const double half_width = student_95(count) * std::sqrt(variance);
  return MatchEstimate{mean, std::max(mean - half_width, 1.0), mean + half_width};
}

Standing standing_of(int entrant, const Schedule& schedule, const Reports& reports) {
  const int players = schedule.seats();
  Standing standing;
  // Every table has the same dice, so a round includes its games at all tables.
  std::vector<RoundTotal> rounds(schedule.games_per_table / players + 1);
  for (int game = 0; game < schedule.games(); ++game) {
    const auto& report = reports[game];
    const auto place = schedule.place_of(entrant, game);
    if (!report || !place) continue;
    RoundTotal& round = rounds[game % schedule.games_per_table / players];
    ++round.games;
    if (report->winner == place) {
      ++standing.won;
      round.sum += 1;
    } else if (report->winner || report->forfeited[*place]) {
      ++standing.lost;
      if (report->forfeited[*place]) ++standing.forfeited;
    } else {
      ++standing.drawn;
      if (players > 1) round.sum += 1.0 / static_cast<double>(players - report->forfeited.count());
    }
  }
  standing.score = score_estimate(rounds);
  return standing;
}

}  // namespace slidestop
