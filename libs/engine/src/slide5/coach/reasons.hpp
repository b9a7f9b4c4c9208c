#pragma once

#include "slide5/coach/appraisal.hpp"
#include "slide5/coach/effects.hpp"

// Puts claims together into advice for the player to move.

namespace slidestop::slide5 {

/// Estimates that are no further apart than this are about equal, and need no reason.
inline constexpr double close_gap = 0.02;

/// Why to play the best move.
Claims reasons_for(const Appraisal& appraisal, const Appraiser& appraiser);

/// What is wrong with a move that is worse than the best, and what the best does instead.
Claims reasons_against(const Appraisal& appraisal, int lane, const Appraiser& appraiser);

/// What to look for, with no slot named.
Claim hint_for(const Appraisal& appraisal);

/// The claims as the rest of the program takes them.
Reasons addressed_to(Side mover, const Claims& claims);

}  // namespace slidestop::slide5
