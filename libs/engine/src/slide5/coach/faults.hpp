#pragma once

#include "slide5/coach/effects.hpp"
#include "slide5/coach/evaluator.hpp"

namespace slidestop::slide5 {

/// What is wrong with a move that is worse than the best, and then the answer that shows it. Empty
/// if there is nothing to point at.
Claims faults_of(const Evaluation& evaluation, int lane, const Evaluator& evaluator);

}  // namespace slidestop::slide5
