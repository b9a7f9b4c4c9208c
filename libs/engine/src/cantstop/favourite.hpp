#pragma once

#include <optional>

#include "turn_solver.hpp"

// What master adds to the network when it plays, as the best player at the table.

namespace slidestop::cantstop {

/// The network learned among equals, where one of four players is a long shot who does well to
/// gamble. The favourite is no long shot, so this is log-odds to add for the mistakes that the
/// others have yet to make: the most at the start, and less as one of them nears the goal.
float edge_over_weaker(const Standing& standing);

/// Among several opponents, how the sharper two-player network sees the race with the most
/// dangerous one. It is shifted to agree with `network` about a bust, so only differences count.
std::optional<Opinion> race_with_leader(const Standing& standing, const Network& network);

}  // namespace slidestop::cantstop
