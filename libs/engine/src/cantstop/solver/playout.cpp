#include "playout.hpp"

#include <algorithm>

namespace slidestop::cantstop {

Climb best_choice(TurnSolver& solver, const TowerPaths::Choices& choices) {
  return *std::ranges::max_element(choices, {},
                                   [&](const Climb& climb) { return solver.gain(climb); });
}

std::optional<Heights> play_out_best(TurnSolver& solver, const Climb& climb, Random& random) {
  return play_out(
      solver.paths(), climb, random,
      [&](const TowerPaths::Choices& choices) { return best_choice(solver, choices); },
      [&](const Climb& reached) { return solver.should_stop(reached); });
}

Values values_in_turn(TurnSolver& solver, const Climb& climb, float gain, int playouts,
                      Random& random) {
  const Situation& situation = solver.situation();
  Values values{};
  if (situation.seats > 2) {
    const Values after_bust = solver.network().values(situation.after_turn({}));
    for (int playout = 0; playout < playouts; ++playout) {
      const auto towers = play_out_best(solver, climb, random);
      const Values end =
          towers ? solver.network().values(situation.after_turn(*towers)) : after_bust;
      for (std::size_t seat = 0; seat < situation.seats; ++seat) values[seat] += end[seat];
    }
  }
  normalise_chances(values, situation.seats, situation.mover, solver.bust_value() + gain);
  return values;
}

}  // namespace slidestop::cantstop
