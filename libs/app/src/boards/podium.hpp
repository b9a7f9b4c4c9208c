#pragma once

#include <vector>

#include "app/core/results.hpp"
#include "app/text/narrator.hpp"

namespace slidestop::app {

/// The players of a finished game by seat, with their places and a different feat for each.
std::vector<Results::Player> placed_players(const Record& record, const Narrator& narrator);

}  // namespace slidestop::app
