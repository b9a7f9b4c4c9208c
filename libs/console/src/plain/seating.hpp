#pragma once

#include <vector>

#include "plain/dialogue.hpp"
#include "rules/seat.hpp"

namespace slidestop::console {

/// Asks who plays Can't Stop. There are no seats if the dialogue ends first.
std::vector<Seat> ask_for_seats(Dialogue& dialogue);

}  // namespace slidestop::console
