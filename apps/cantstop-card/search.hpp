#pragma once

#include "engine/cantstop/card.hpp"

// Both searches repeat exactly. `percent` scales the number of games that they play.

namespace slidestop::cantstop {

/// Evolves the card's numbers, and prints its progress to standard error.
Card find_card(int percent);

/// Tries every short card.
ShortCard find_short_card(int percent);

}  // namespace slidestop::cantstop
