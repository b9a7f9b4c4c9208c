#pragma once

#include "base/random.hpp"
#include "cantstop/network/weights.hpp"
#include "cantstop/solver/turn_solver.hpp"

// Unusual starts and exploratory turns. The solver evaluates many positions that best play never
// reaches, so training must visit some.

namespace slidestop::cantstop {

inline bool with_chance(double chance, Random& random) { return random.fraction() < chance; }

/// Usually the standard start; sometimes with a higher goal, a head start, a resigned player's
/// columns or some turns of random play.
Situation random_start(const NetworkKind& kind, Random& random);

Situation after_random_turn(const Situation& situation, Random& random);

/// The end of the turn that the solver has started. An exploring turn stops too early or too late,
/// and picks some plays at random.
Situation after_solved_turn(TurnSolver& solver, bool exploring, Random& random);

}  // namespace slidestop::cantstop
