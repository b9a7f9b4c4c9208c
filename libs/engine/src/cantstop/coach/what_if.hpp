#pragma once

#include <optional>

#include "cantstop/solver/turn.hpp"
#include "cantstop/solver/turn_solver.hpp"

namespace slidestop::cantstop {

/// Asks the solver about a turn in which one thing has been changed. Its answers are log-odds of
/// winning, or turns saved in a solo game, so that a gap between two choices can be compared with
/// the real one even where the change has made the whole game more one-sided.
class WhatIf {
 public:
  /// `real` has been started on the turn. The `scratch` solver is used up.
  WhatIf(const Turn& turn, TurnSolver& real, TurnSolver& scratch)
      : turn_(turn), real_(real), scratch_(scratch) {}

  [[nodiscard]] const Turn& turn() const { return turn_; }
  [[nodiscard]] TurnSolver& real() const { return real_; }

  /// The worth of a point of the real turn.
  [[nodiscard]] double worth(const Climb& climb) const;

  /// How much better the first towers are than the second, in that situation.
  double gap_in(const Situation& changed, const Heights& better, const Heights& worse);

  /// The worth of having reached `heights` with towers on just those tracks, and markers on the
  /// others. A bust is as bad as in the real turn, so only the towers' columns make a difference.
  double worth_with_towers(const Heights& heights, TrackSet towers);

  /// How much better rolling is than stopping: in the real turn, and in another situation.
  [[nodiscard]] double roll_advantage() const;
  double roll_advantage_in(const Situation& changed);

  /// Of the chance of losing after a stop, the part that the next player would not have if they
  /// could not capture that track in their turn. There must be an opponent.
  double capture_risk(std::size_t track);

 private:
  const Turn& turn_;
  TurnSolver& real_;
  TurnSolver& scratch_;
};

/// The situation with no opponent's marker on that track.
Situation uncontested(Situation situation, std::size_t track);

}  // namespace slidestop::cantstop
