#include "session/rating.hpp"

#include <cmath>
#include <numbers>

namespace slidestop::session {
namespace {

constexpr double scale = 173.7178;

/// How quickly the volatility may change.
constexpr double tau = 0.5;

double squared(double value) { return value * value; }

/// An opponent whose own rating is unsure tells us less.
double weight_of(const Rating& opponent) {
  return 1 / std::sqrt(1 + 3 * squared(opponent.deviation / scale / std::numbers::pi));
}

/// Step 5 of the paper: a root, found by the Illinois method.
double next_volatility(const Rating& before, double variance, double improvement) {
  const double start = std::log(squared(before.volatility));
  const double spread = squared(before.deviation / scale) + variance;
  const double surprise = squared(improvement) - spread;
  const auto slope = [&](double x) {
    return std::exp(x) * (surprise - std::exp(x)) / (2 * squared(spread + std::exp(x))) -
           (x - start) / squared(tau);
  };
  double kept = start;
  double latest = surprise > 0 ? std::log(surprise) : start - tau;
  while (surprise <= 0 && slope(latest) < 0) latest -= tau;
  double kept_slope = slope(kept);
  while (std::abs(latest - kept) > 1e-6) {
    const double latest_slope = slope(latest);
    const double next = kept + (kept - latest) * kept_slope / (latest_slope - kept_slope);
    if (slope(next) * latest_slope <= 0) {
      kept = latest;
      kept_slope = latest_slope;
    } else {
      kept_slope /= 2;
    }
    latest = next;
  }
  return std::exp(kept / 2);
}

}  // namespace

Rating rating_after(const Rating& before, std::span<const RatedGame> games) {
  double information = 0;
  double excess = 0;
  for (const auto& [opponent, score] : games) {
    const double weight = weight_of(opponent);
    const double expected = 1 / (1 + std::exp(-weight * (before.value - opponent.value) / scale));
    information += squared(weight) * expected * (1 - expected);
    excess += weight * (score - expected);
  }
  const double volatility = next_volatility(before, 1 / information, excess / information);
  const double drifted = squared(before.deviation / scale) + squared(volatility);
  const double variance = 1 / (1 / drifted + information);
  return {before.value + scale * variance * excess, scale * std::sqrt(variance), volatility};
}

double expected_score(double rating, double opponent) {
  return 1 / (1 + std::exp((opponent - rating) / scale));
}

}  // namespace slidestop::session
