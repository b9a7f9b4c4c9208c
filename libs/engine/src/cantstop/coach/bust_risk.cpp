#include "cantstop/coach/bust_risk.hpp"

#include <algorithm>
#include <cmath>

#include "base/random.hpp"
#include "cantstop/solver/playout.hpp"

namespace slidestop::cantstop {

double next_roll_risk(const TowerPaths& paths, const Climb& climb) {
  const TrackSet unclaimed = climb.towers.full() ? 0 : paths.open() & ~climb.tracks;
  return 1 - chance_to_hit(climb.climbing() | unclaimed);
}

bool are_told_as_odds(double higher, double lower) { return lower > 0 && higher - lower < 0.04; }

bool is_visibly_riskier(double higher, double lower) {
  if (higher - lower < 0.01) return false;
  return !are_told_as_odds(higher, lower) || std::lround(1 / higher) < std::lround(1 / lower);
}

BustRisk::BustRisk(TurnSolver& solver, const Climb& climb)
    : gain_(solver.gain(climb)), stop_gain_(solver.stop_gain(climb)) {
  constexpr int playouts = 256;
  const TowerPaths& paths = solver.paths();
  Random dice(0);
  double total_risk = 0;
  int filled = 0;
  for (int playout = 0; playout < playouts; ++playout) {
    Climb now = climb;
    std::size_t rolls = 0;
    const auto pick = [&](const TowerPaths::Choices& choices) {
      const bool was_full = now.towers.full();
      now = best_choice(solver, choices);
      if (was_full) {
        ++rolls;
      } else if (now.towers.full()) {
        total_risk += next_roll_risk(paths, now);
        ++filled;
      }
      return now;
    };
    const auto stops = [&](const Climb& reached) { return solver.should_stop(reached); };
    if (play_out(paths, climb, dice, pick, stops))
      gain_by_rolls_.at(rolls) += solver.stop_gain(now);
  }
  if (climb.towers.full()) {
    chance_ = next_roll_risk(paths, climb);
  } else if (filled > playouts / 2) {
    chance_ = total_risk / filled;
  }
}

float BustRisk::gain_at(double higher_chance) const {
  const double survival = (1 - higher_chance) / (1 - chance_.value_or(higher_chance));
  double total = 0;
  double left = 0;
  double survives_all = 1;
  for (const double gain : gain_by_rolls_) {
    total += gain;
    left += gain * survives_all;
    survives_all *= survival;
  }
  // The player can always decline the higher risk.
  return std::max(stop_gain_, total > 0 ? gain_ * static_cast<float>(left / total) : gain_);
}

}  // namespace slidestop::cantstop
