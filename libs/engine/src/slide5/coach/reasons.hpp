#pragma once

#include <string>
#include <string_view>

#include "slide5/coach/appraisal.hpp"

// Advice in words, addressed to the player to move. Each sentence is either a fact about the board,
// or a proof, or says that it is only how things look.

namespace slidestop::slide5 {

/// Why to play the best move.
std::string reason_for(const Appraisal& appraisal, int lane, std::string_view opponent);

/// What is wrong with a move that is worse than the best, and what the best does instead.
std::string reason_against(const Appraisal& appraisal, int lane, std::string_view opponent);

}  // namespace slidestop::slide5
