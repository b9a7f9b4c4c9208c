#pragma once

#include <span>
#include <vector>

#include "base/phrase.hpp"
#include "session/habits.hpp"

// The sentences on a player's habits, which the screen and the command share.

namespace slidestop::app {

/// A paragraph for each habit: when it happens, what it costs, and what to do instead. If there are
/// none, one that says so.
std::vector<Phrase> describe_habits(std::span<const session::FoundHabit> found,
                                    const session::Habits& habits);

/// Whether the costs are exact, and what they leave out.
Phrase describe_basis(const session::Habits& habits);

/// Needs at least two games.
Phrase describe_trend(const session::Habits& habits);

}  // namespace slidestop::app
