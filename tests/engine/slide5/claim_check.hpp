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

/// Whether the reasons against a move are large enough for its loss. A loss of 25 points is half of
/// the step from one result to the next, so it takes a claim about who wins.
bool can_explain(const Judgement& judgement);

/// Whether a move's comment ends by saying that no reason was found.
bool has_no_reason(const Judgement& judgement);

}  // namespace slidestop::slide5
