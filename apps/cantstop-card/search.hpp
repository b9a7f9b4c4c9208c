#pragma once

#include "engine/cantstop/card.hpp"

// Both searches repeat exactly. `effort` scales the number of games that they play.

namespace slidestop::cantstop {

/// Evolves the card's numbers, and prints its progress to standard error.
Card find_card(int effort);

/// Tries every short card.
ShortCard find_short_card(int effort);

}  // namespace slidestop::cantstop
