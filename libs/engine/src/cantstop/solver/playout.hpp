#pragma once

#include <optional>

#include "base/random.hpp"
#include "turn_solver.hpp"

namespace slidestop::cantstop {

/// Plays a turn on from `climb` with random dice. `pick` selects one of a roll's choices, and
/// `stops` is called wherever stopping is allowed. Returns the towers at the stop, or nothing after
/// a bust.
template <class Pick, class Stops>
std::optional<Heights> play_out(const TowerPaths& paths, Climb climb, Random& random,
                                const Pick& pick, const Stops& stops) {
  while (climb.towers.empty() || !paths.can_stop(climb) || !stops(climb)) {
    const TowerPaths::Choices choices = paths.choices(climb, random_roll(random));
    if (choices.empty()) return std::nullopt;
    climb = pick(choices);
  }
  return paths.towers_at(climb);
}

/// The mean `value` of the situation at the end of the turn, over `playouts` turns. `play` returns
/// one turn's towers.
template <class PlayTurn, class Value>
float mean_value_after(const Situation& situation, int playouts, const PlayTurn& play,
                       const Value& value) {
  const float after_bust = value(situation.after_turn({}));
  float total = 0;
  for (int playout = 0; playout < playouts; ++playout) {
    const Heights towers = play();
    total += towers == Heights{} ? after_bust : value(situation.after_turn(towers));
  }
  return total / static_cast<float>(playouts);
}

/// The first of the choices that gain the most.
Climb best_choice(TurnSolver& solver, const TowerPaths::Choices& choices);

/// `play_out` with the solver's choices.
std::optional<Heights> play_out_best(TurnSolver& solver, const Climb& climb, Random& random);

/// What a point of the turn is worth to every seat, given its gain for the mover. Two or more
/// opponents share the remaining chance in the proportions seen at the ends of `playouts` playouts.
Values values_in_turn(TurnSolver& solver, const Climb& climb, float gain, int playouts,
                      Random& random);

}  // namespace slidestop::cantstop
