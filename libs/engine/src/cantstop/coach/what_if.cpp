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
  return worth_of_gain(solver, solver.gain(solver.paths().climb_at(towers)));
}

double roll_advantage_at(TurnSolver& solver, const Heights& towers) {
  const Climb climb = solver.paths().climb_at(towers);
  return worth_of_gain(solver, solver.roll_gain(climb)) -
         worth_of_gain(solver, solver.stop_gain(climb));
}

}  // namespace

double WhatIf::worth(const Climb& climb) const { return worth_of_gain(real_, real_.gain(climb)); }

double WhatIf::worth(float gain) const { return worth_of_gain(real_, gain); }

double WhatIf::gap_in(const Situation& changed, const Heights& better, const Heights& worse) {
  scratch_.start_hypothetical(changed, real_.network());
  return worth_of_towers(scratch_, better) - worth_of_towers(scratch_, worse);
}

double WhatIf::worth_with_towers(const Heights& heights, TrackSet towers) {
  Situation changed = turn_.situation;
  Heights tower_heights{};
  for (std::size_t track = 0; track < track_count; ++track) {
    if (heights[track] == 0) continue;
    Heights& placed =
        (towers & track_bit(track)) != 0 ? tower_heights : changed.markers[changed.mover];
    placed[track] = heights[track];
  }
  scratch_.start_hypothetical(changed, real_.network(), real_.bust_value());
  return worth_of_towers(scratch_, tower_heights);
}

double WhatIf::roll_advantage() const {
  return roll_advantage_at(real_, turn_.paths.towers_at(turn_.climb));
}

double WhatIf::roll_advantage_in(const Situation& changed) {
  scratch_.start_hypothetical(changed, real_.network());
  return roll_advantage_at(scratch_, turn_.paths.towers_at(turn_.climb));
}

double WhatIf::capture_risk(std::size_t track) {
  const Situation next = turn_.situation.after_turn(turn_.paths.towers_at(turn_.climb));
  const auto their_chance = [&] { return scratch_.bust_value() + scratch_.gain({}); };
  scratch_.start_hypothetical(next, real_.network());
  const double with_it = their_chance();
  scratch_.start_without_capture(next, real_.network(), track);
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
