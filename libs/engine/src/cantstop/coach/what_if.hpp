#pragma once

#include <optional>

#include "cantstop/solver/turn.hpp"
#include "cantstop/solver/turn_solver.hpp"

namespace slidestop::cantstop {

/// Solves variations of a turn in which one thing is changed. Results are log-odds of winning, or
/// turns saved in a solo game, so that the gap between two choices stays comparable with the real
/// gap even if the change makes the game more one-sided.
class WhatIf {
 public:
  /// `real` must have been started on `turn`. The state of `scratch` is overwritten.
  WhatIf(const Turn& turn, TurnSolver& real, TurnSolver& scratch)
      : turn_(turn), real_(real), scratch_(scratch) {}

  [[nodiscard]] const Turn& turn() const { return turn_; }
  [[nodiscard]] TurnSolver& real() const { return real_; }

  /// The worth of a point of the real turn.
  [[nodiscard]] double worth(const Climb& climb) const;

  /// The worth of a gain over a bust in the real turn.
  [[nodiscard]] double worth(float gain) const;

  /// How much more the `better` towers are worth than the `worse`, in the `changed` situation.
  double gap_in(const Situation& changed, const Heights& better, const Heights& worse);

  /// The worth of reaching `heights` with towers on the tracks in `towers`, and markers on the
  /// others. A bust keeps its value from the real turn, so only the choice of tower columns
  /// matters.
  double worth_with_towers(const Heights& heights, TrackSet towers);

  /// How much better rolling is than stopping: in the real turn, and in another situation.
  [[nodiscard]] double roll_advantage() const;
  double roll_advantage_in(const Situation& changed);

  /// The fraction of the chance of losing after a stop that comes from the next player capturing
  /// `track` in their turn. There must be an opponent.
  double capture_risk(std::size_t track);

 private:
  const Turn& turn_;
  TurnSolver& real_;
  TurnSolver& scratch_;
};

/// The situation with no opponent's marker on that track.
Situation uncontested(Situation situation, std::size_t track);

}  // namespace slidestop::cantstop
