#pragma once

#include <optional>
#include <vector>

#include "engine/advice.hpp"

namespace slidestop::slide5 {

const std::vector<Habit>& known_habits();

/// The habits that a player would show by taking `choice` where `best` is better. `last` is the
/// opponent's move before it.
HabitSet habits_shown(const State& state, std::optional<Move> last, Move choice, Move best);

}  // namespace slidestop::slide5
