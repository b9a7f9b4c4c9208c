#pragma once

#include <optional>
#include <span>

#include "engine/match.hpp"
#include "match/referee.hpp"

namespace slidestop {

/// Adds up a match from a report for each planned game; one that was not played has none.
MatchResult tally_match(int players, std::span<const std::optional<GameReport>> reports);

}  // namespace slidestop
