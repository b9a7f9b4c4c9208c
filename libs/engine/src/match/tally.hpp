#pragma once

#include <optional>

#include "engine/match.hpp"
#include "match/schedule.hpp"

namespace slidestop {

Standing standing_of(int entrant, const Schedule& schedule, const Reports& reports);

/// Over the solo games that were won.
std::optional<MatchEstimate> turns_estimate(const Reports& reports);

}  // namespace slidestop
