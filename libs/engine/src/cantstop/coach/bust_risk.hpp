#pragma once

#include <array>
#include <optional>

#include "cantstop/solver/turn_solver.hpp"

namespace slidestop::cantstop {

/// The chance that the next roll busts.
double next_roll_risk(const TowerPaths& paths, const Climb& climb);

/// Whether two risks are best told apart as "1 in 9" and "1 in 13". As percentages they would look
/// alike, though over a long turn they are not.
bool are_told_as_odds(double higher, double lower);

/// Whether a player who is told both risks can see that the first is higher.
bool is_visibly_riskier(double higher, double lower);

/// How the risk of a bust bears on the rest of a turn, from playouts of the solver's choices. The
/// dice are fixed, so a position always gets the same answer.
class BustRisk {
 public:
  BustRisk(TurnSolver& solver, const Climb& climb);

  /// The chance that the first roll with no tower free busts. Exact if no tower is free now, and
  /// nothing if the turn is likely to end before the last tower is placed.
  [[nodiscard]] std::optional<double> chance() const { return chance_; }

  /// The gain that would be left if rolls with no tower free had this higher chance of a bust.
  [[nodiscard]] float gain_at(double higher_chance) const;

 private:
  std::optional<double> chance_;
  float gain_;
  float stop_gain_;
  /// The playouts' total gain, by their number of rolls with no tower free.
  std::array<double, most_towers * longest_track> gain_by_rolls_{};
};

}  // namespace slidestop::cantstop
