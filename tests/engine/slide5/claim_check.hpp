#pragma once

#include "engine/advice.hpp"
#include "slide5/table/solved_table.hpp"

namespace slidestop::slide5 {

/// What a claim is checked against, besides the rules.
struct Truth {
  State state;
  Outcomes outcomes{};  ///< Of each slot.
  /// If null, claims about the opponent's slow answers are not checked.
  SolvedTable* table = nullptr;
};

/// Whether the claim is true, and highlights the right cells. The check shares only the prover with
/// the coach.
bool holds(const Claim& claim, const Truth& truth);

}  // namespace slidestop::slide5
