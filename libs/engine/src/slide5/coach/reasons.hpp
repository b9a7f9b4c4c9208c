#pragma once

#include "slide5/coach/effects.hpp"
#include "slide5/coach/evaluator.hpp"

// Puts claims together into advice for the player to move.

namespace slidestop::slide5 {

/// Estimates that are no further apart than this are about equal, and need no reason.
inline constexpr double close_gap = 0.02;

/// Why to play the best move.
Claims reasons_for(const Evaluation& evaluation, const Evaluator& evaluator);

/// What is wrong with a move that is worse than the best, and what the best does instead.
Claims reasons_against(const Evaluation& evaluation, int lane, const Evaluator& evaluator);

/// What to look for, with no slot named.
Claim hint_for(const Evaluation& evaluation);

/// Sets each claim's `mover`, and converts the claims to the type that both games share.
Reasons to_reasons(Side mover, const Claims& claims);

}  // namespace slidestop::slide5
