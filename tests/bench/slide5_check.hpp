#pragma once

#include <ctime>
#include <filesystem>
#include <vector>

#include "base/random.hpp"
#include "rules/history.hpp"
#include "rules/slide5/state.hpp"

// Each check prints its figures, and returns whether they are within bounds.

namespace slidestop::slide5 {

inline double processor_ms() { return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

/// Positions from games in which each move is, at random, the child's or `hard`'s.
std::vector<State> random_positions(std::size_t count);

/// Checks tips, hints and judgements, made with and without the table, against the table in
/// `folder`.
bool check_reasons(int positions, const std::filesystem::path& folder);

/// A game between two of `medium`, `hard` and the rivals below master, cut off after 60 moves.
History mixed_game(Random& random);

/// Reviews such games, with and without the table, and checks that the reasons can explain the
/// losses. Prints the hundred costliest decisions without it.
bool check_causes(int decisions, const std::filesystem::path& folder);

/// Each rival against the one below. Master, who is slow, plays a fifth of the games.
bool check_ladder(int games);

/// The rivals from the third up, against each slot played over and over.
bool check_one_slot(int games);

bool check_styles(int positions);

/// Fits the numbers that `rating_of` gives.
bool fit_ratings(int games);

}  // namespace slidestop::slide5
