#pragma once

#include "slide5/coach/appraisal.hpp"
#include "slide5/coach/effects.hpp"

namespace slidestop::slide5 {

/// What is wrong with a move that is worse than the best, if there is anything to point at.
std::optional<Claim> fault_of(const Appraisal& appraisal, int lane, const Appraiser& appraiser);

}  // namespace slidestop::slide5
