#pragma once

#include "slide5/coach/effects.hpp"
#include "slide5/coach/evaluator.hpp"

namespace slidestop::slide5 {

/// What is wrong with a move that is worse than the best, if there is anything to point at.
std::optional<Claim> fault_of(const Evaluation& evaluation, int lane, const Evaluator& evaluator);

}  // namespace slidestop::slide5
