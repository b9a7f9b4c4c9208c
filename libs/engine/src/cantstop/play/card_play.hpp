#pragma once

#include "base/random.hpp"
#include "cantstop/solver/tower_paths.hpp"
#include "engine/cantstop/card.hpp"

namespace slidestop::cantstop {

/// Plays a whole turn by a card, with random dice. Returns the towers at the stop, or all zeros
/// after a bust.
Heights play_out_by_card(const Card& card, const Situation& situation, const TowerPaths& paths,
                         Random& dice);

}  // namespace slidestop::cantstop
