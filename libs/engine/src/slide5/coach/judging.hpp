#pragma once

#include "engine/engine.hpp"
#include "slide5/coach/evaluator.hpp"

namespace slidestop::slide5 {

/// Holds a move against the best one. The appraisal is of a board with `mover` to move.
Judgement judge_move(Side mover, const Evaluation& evaluation, int lane,
                     const Evaluator& evaluator);

}  // namespace slidestop::slide5
