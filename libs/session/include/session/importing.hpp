#pragma once

#include <cstdint>
#include <span>

#include "session/summary.hpp"

// Adding a game that was played elsewhere to the saved games.

namespace slidestop::session {

/// The record to save. It is dated `now` if it has no date. Its id comes from its players, its date
/// and its actions, so the same text always gets the same id.
Record as_imported(Record game, std::int64_t now);

/// The saved game that this one is a copy of, or was imported as. Null if there is none.
const Summary* find_saved_copy(const Record& game, std::span<const Summary> saved,
                               const Tutor& tutor);

}  // namespace slidestop::session
