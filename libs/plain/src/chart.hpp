#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/phrase.hpp"

// A chart of values over time, for the eye and for the ear. Fewer than two values make no chart.

namespace slidestop::plain {

/// A bar for each of the latest values, the oldest on the left.
std::vector<std::string> bars_of(std::span<const double> values);

/// Whether the later half is higher than the earlier.
Phrase trend_of(std::span<const double> values);

}  // namespace slidestop::plain
