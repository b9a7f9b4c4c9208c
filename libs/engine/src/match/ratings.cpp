#include "match/ratings.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace slidestop {
namespace {

/// Zermelo's step for the Bradley-Terry model, in which a beats b with the chance a / (a + b).
double next_strength(std::size_t player, const std::vector<double>& strengths,
                     const PointsTable& points) {
  // A prior of one draw against strength 1 keeps an unbeaten player's rating finite.
  double scored = 0.5;
  double weight = 1 / (strengths[player] + 1);
  for (std::size_t other = 0; other < points.size(); ++other) {
    scored += points[player][other];
    weight +=
        (points[player][other] + points[other][player]) / (strengths[player] + strengths[other]);
  }
  return scored / weight;
}

}  // namespace

std::vector<double> fitted_ratings(const PointsTable& points) {
  constexpr int most_passes = 20'000;
  std::vector<double> strengths(points.size(), 1);
  double change = 1;
  for (int pass = 0; pass < most_passes && change > 1e-7; ++pass) {
    change = 0;
    for (std::size_t player = 0; player < points.size(); ++player) {
      const double next = next_strength(player, strengths, points);
      change = std::max(change, std::abs(next / strengths[player] - 1));
      strengths[player] = next;
    }
  }
  std::vector<double> ratings = strengths;
  for (double& rating : ratings) rating = 400 * std::log10(rating);
  const double mean =
      std::accumulate(ratings.begin(), ratings.end(), 0.0) / static_cast<double>(ratings.size());
  for (double& rating : ratings) rating += 1500 - mean;
  return ratings;
}

}  // namespace slidestop
