#pragma once

#include "engine/engine.hpp"
#include "slide5/coach/evaluator.hpp"

namespace slidestop::slide5 {

/// Compares a move with the best one. The evaluation is of a board with `mover` to move.
Judgement judge_move(Side mover, const Evaluation& evaluation, int lane,
                     const Evaluator& evaluator);

}  // namespace slidestop::slide5
