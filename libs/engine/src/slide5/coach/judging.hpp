#pragma once

#include <string>

#include "engine/engine.hpp"
#include "slide5/coach/appraisal.hpp"

namespace slidestop::slide5 {

/// The name of the player who is not to move.
std::string opponent_name(const State& state, Names names);

/// Holds a move against the best one. The appraisal is of `state`.
Judgement judge_move(const State& state, const Appraisal& appraisal, int lane, Names names);

}  // namespace slidestop::slide5
