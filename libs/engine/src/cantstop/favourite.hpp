#pragma once

#include <optional>
#include <string_view>

#include "turn_solver.hpp"

namespace slidestop::cantstop {

/// What master adds when it plays, as the best player at the table. Among equals one of four
/// players is a long shot who does well to gamble, but the favourite can wait for the others'
/// mistakes. So master also listens to the network that learned against weaker players.
std::optional<Opinion> favourites_opinion(std::string_view weights, const Standing& standing);

}  // namespace slidestop::cantstop
