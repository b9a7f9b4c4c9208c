#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/phrase.hpp"

// A chart of values over time, as ASCII art or as a sentence. Both are empty for fewer than two
// values.

namespace slidestop::plain {

/// A bar for each of the latest values, the oldest on the left.
std::vector<std::string> bars_of(std::span<const double> values);

/// Says whether the later half is higher than the earlier half.
Phrase trend_of(std::span<const double> values);

}  // namespace slidestop::plain
