#pragma once

#include <vector>

#include "engine/cantstop/claim.hpp"
#include "what_if.hpp"

namespace slidestop::cantstop {

/// Why `best` is the better of rolling and stopping: what a bust loses, what a good roll gains, and
/// the chance of a bust at which the two break even. The first claim gives the advice.
std::vector<Claim> reasons_to_roll_or_stop(const State& state, const Action& best, WhatIf& what_if);

/// What is at stake, without the advice.
Claim risk_hint(const State& state);

}  // namespace slidestop::cantstop
