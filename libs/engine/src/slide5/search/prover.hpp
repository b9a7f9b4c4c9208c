#pragma once

#include <array>
#include <optional>

#include "engine/advice.hpp"
#include "slide5/board.hpp"

namespace slidestop::slide5 {

/// For each lane, what is certain about playing it.
using Proofs = std::array<std::optional<Proof>, slot_count>;

/// Wins and losses within this many plies are always found, with exact counts.
inline constexpr int proof_horizon = 11;

/// Whether the side to move can force a win within `moves` plies.
bool wins_within(Board board, int moves);

/// Whether the opponent can force a win within `moves` plies.
bool loses_within(Board board, int moves);

/// The forced win or loss that follows a move, if it comes within `horizon` plies. The search is
/// exhaustive. Passing a known `outcome` halves its work.
std::optional<Proof> prove_move(Board board, int lane, int horizon,
                                std::optional<Proof::Outcome> outcome = std::nullopt);

/// The moves that lose within the horizon.
LaneSet losing_moves(Board board, int horizon);

Proofs prove_moves(Board board, int horizon);

}  // namespace slidestop::slide5
