#pragma once

#include <vector>

namespace slidestop {

/// What each row's player has scored against each column's.
using PointsTable = std::vector<std::vector<double>>;

/// The maximum-likelihood Elo ratings for these results. Their mean is 1500.
std::vector<double> fitted_ratings(const PointsTable& points);

}  // namespace slidestop
