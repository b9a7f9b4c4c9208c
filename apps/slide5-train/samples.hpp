#pragma once

#include <cstddef>
#include <vector>

#include "solution.hpp"

namespace slidestop::slide5 {

/// Positions like those that a search meets, each turned the way that the network sees it: drawn
/// games, and short side lines that begin with a slip.
std::vector<Sample> make_samples(const Solution& solution, std::size_t count);

}  // namespace slidestop::slide5
