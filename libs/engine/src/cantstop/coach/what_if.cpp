#include "what_if.hpp"

#include <algorithm>
#include <cmath>

namespace slidestop::cantstop {
namespace {

double worth_of_gain(const TurnSolver& solver, float gain) {
  const double value = solver.bust_value() + gain;
  if (solver.situation().solo()) return value;
  const double chance = std::clamp(value, 1e-5, 1 - 1e-5);
  return std::log(chance / (1 - chance));
}

double worth_of_towers(TurnSolver& solver, const Heights& towers) {
  return worth_of_gain(solver, solver.gain(solver.ladders().climb_at(towers)));
}

double urge_at(TurnSolver& solver, const Heights& towers) {
  const Climb climb = solver.ladders().climb_at(towers);
  return worth_of_gain(solver, solver.roll_gain(climb)) -
         worth_of_gain(solver, solver.stop_gain(climb));
}

}  // namespace

double WhatIf::worth(const Climb& climb) const { return worth_of_gain(real_, real_.gain(climb)); }

double WhatIf::gap_in(const Situation& changed, const Heights& better, const Heights& worse) {
  spare_.suppose(changed, real_.network());
  return worth_of_towers(spare_, better) - worth_of_towers(spare_, worse);
}

double WhatIf::worth_with_towers(const Heights& heights, TrackSet towers) {
  Situation changed = turn_.situation;
  Heights tower_heights{};
  for (std::size_t track = 0; track < track_count; ++track) {
    if (heights[track] == 0) continue;
    Heights& placed = (towers & only(track)) != 0 ? tower_heights : changed.markers[changed.mover];
    placed[track] = heights[track];
  }
  spare_.suppose(changed, real_.network(), real_.bust_value());
  return worth_of_towers(spare_, tower_heights);
}

double WhatIf::urge_to_roll() const { return urge_at(real_, turn_.ladders.towers_at(turn_.climb)); }

double WhatIf::urge_to_roll_in(const Situation& changed) {
  spare_.suppose(changed, real_.network());
  return urge_at(spare_, turn_.ladders.towers_at(turn_.climb));
}

double WhatIf::danger_in(std::size_t track) {
  const Situation next = turn_.situation.after_turn(turn_.ladders.towers_at(turn_.climb));
  const auto their_chance = [&] { return spare_.bust_value() + spare_.gain({}); };
  spare_.suppose(next, real_.network());
  const double with_it = their_chance();
  spare_.suppose_no_capture(next, real_.network(), track);
  const double losing = 1 - real_.bust_value() - real_.stop_gain(turn_.climb);
  return (with_it - their_chance()) / losing;
}

Situation uncontested(Situation situation, std::size_t track) {
  for (std::size_t seat = 0; seat < situation.seats; ++seat) {
    if (seat != situation.mover) situation.markers[seat][track] = 0;
  }
  return situation;
}

}  // namespace slidestop::cantstop
