#pragma once

#include <ctime>
#include <filesystem>
#include <vector>

#include "rules/slide5/state.hpp"

// Each check prints its figures, and says whether they meet the mark.

namespace slidestop::slide5 {

inline double processor_ms() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// From games in which each move is a child's or hard's, by chance.
std::vector<State> random_positions(std::size_t count);

/// Holds tips, hints and judgements against the table in that folder, made with it and without.
bool check_reasons(int positions, const std::filesystem::path& folder);

/// Each rival against the one below. Master, who is slow, plays a fifth of the games.
bool check_ladder(int games);

/// The rivals from the third up, against each slot played over and over.
bool check_one_slot(int games);

bool check_styles(int positions);

/// Fits the numbers that `rating_of` gives.
bool fit_ratings(int games);

}  // namespace slidestop::slide5
