#pragma once

#include "engine/advice.hpp"
#include "slide5/table/solved_table.hpp"

namespace slidestop::slide5 {

/// What a claim is held against, besides the rules.
struct Truth {
  State state;
  Outcomes outcomes{};  ///< Of each slot.
  SolvedTable* table =
      nullptr;  ///< Without it, a claim about the opponent's slow answers is let pass.
};

/// Whether the claim is true, and lights the right cells. It shares only the prover with the coach.
bool holds(const Claim& claim, const Truth& truth);

}  // namespace slidestop::slide5
