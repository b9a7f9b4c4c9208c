#pragma once

#include <cstddef>
#include <vector>

#include "solution.hpp"

namespace slidestop::slide5 {

/// Positions like those that a search meets, each in its canonical mirror image: drawn games, and
/// short side lines that begin with a mistake.
std::vector<Sample> make_samples(const Solution& solution, std::size_t count);

}  // namespace slidestop::slide5
