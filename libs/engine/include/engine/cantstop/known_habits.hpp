#pragma once

#include <vector>

#include "engine/advice.hpp"

namespace slidestop::cantstop {

const std::vector<Habit>& known_habits();

/// The habits that a player would show by taking `choice` where `best` is better.
HabitSet habits_shown(const State& state, const Action& choice, const Action& best);

}  // namespace slidestop::cantstop
