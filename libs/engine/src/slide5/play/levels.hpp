#pragma once

#include <stop_token>

#include "slide5/play/move_choice.hpp"
#include "slide5/search/search.hpp"
#include "slide5/table/solved_table.hpp"

// Each level returns the lane that it plays. After a stop request, that may be any lane.

namespace slidestop::slide5 {

/// How promising a colour's lines look to a person.
int line_strength(Cells chips);

/// Builds its own lines, and often overlooks the opponent's threats.
int play_easy(Board board, Random& random);

/// Counts both sides' lines, and never overlooks a five on the next move.
int play_medium(Board board, Random& random);

/// Searches five plies, and beyond that uses the network's static scores with noise added.
int play_hard(Board board, Random& random);

inline constexpr int master_nodes = 300'000;

int play_master(const MoveContext& context, Search& search, int nodes, Random& random,
                const std::stop_token& stop);

/// The chance that the side to move plays one of `bad_moves`, if it favours moves that the network
/// scores highly.
double mistake_chance(Board board, LaneSet bad_moves);

/// What the table says of each move, with exact counts up to the prover's horizon.
Proofs solved_proofs(Board board, SolvedTable& table);

int play_perfect(const MoveContext& context, SolvedTable& table, Search& search, Random& random,
                 const std::stop_token& stop);

}  // namespace slidestop::slide5
