#pragma once

#include <optional>
#include <vector>

#include "engine/slide5/claim.hpp"
#include "slide5/board.hpp"
#include "slide5/coach/evaluator.hpp"

// The visible effects of a move. The caller sets each claim's `mover`.

namespace slidestop::slide5 {

using Claims = std::vector<Claim>;

/// The benefits of a move, the most urgent first.
Claims benefits_of(Board board, int lane);

/// The harm that a move does by itself, before any answer.
Claims harms_of(Board board, int lane);

/// The first of `claims` that nothing in `others` matches. An effect that two moves share cannot be
/// why one is better.
std::optional<Claim> first_unshared(const Claims& claims, const Claims& others);

/// The first effect of the move in `lane` that can account for its gap to the move in `other`. That
/// move must lack it, and the ten moves must bear it out: on average, those that have the effect
/// differ from the rest by at least a third of the gap.
std::optional<Claim> telling_effect(Claims (*effects_of)(Board, int), const Evaluation& evaluation,
                                    int lane, int other);

/// How many moves of a board look bad at a glance: the network gives them under one chance in four.
int bad_looking_moves(Board board);

}  // namespace slidestop::slide5
