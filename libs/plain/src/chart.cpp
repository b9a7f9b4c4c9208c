#include "chart.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace slidestop::plain {
namespace {

double mean_of(std::span<const double> values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

}  // namespace

std::vector<std::string> bars_of(std::span<const double> values) {
  constexpr std::size_t max_bars = 70;
  constexpr int height = 5;
  if (values.size() < 2) return {};
  values = values.last(std::min(values.size(), max_bars));
  const auto [lowest, highest] = std::ranges::minmax(values);
  std::vector<std::string> rows(height, "  |");
  for (const double value : values) {
    const double share = highest > lowest ? (value - lowest) / (highest - lowest) : 0.5;
    const long bar = 1 + std::lround(share * (height - 1));
    for (int row = 0; row < height; ++row) rows[row] += height - row <= bar ? '#' : ' ';
  }
  for (std::string& row : rows) row.erase(row.find_last_not_of(' ') + 1);
  rows.push_back("  +" + std::string(values.size(), '-'));
  return rows;
}

Phrase trend_of(std::span<const double> values) {
  if (values.size() < 2) return {};
  const std::size_t half = values.size() / 2;
  const double change = mean_of(values.last(half)) - mean_of(values.first(half));
  const auto [lowest, highest] = std::ranges::minmax(values);
  if (10 * std::abs(change) <= highest - lowest) return phrase("It has stayed about the same.");
  return change > 0 ? phrase("It has been going up.") : phrase("It has been going down.");
}

}  // namespace slidestop::plain
