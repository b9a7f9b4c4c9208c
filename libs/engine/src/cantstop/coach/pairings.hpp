#pragma once

#include <vector>

#include "engine/cantstop/claim.hpp"
#include "what_if.hpp"

namespace slidestop::cantstop {

/// Why one play is better than another: a claim that advises the first, and one that says what is
/// wrong with the second, or that no reason was found.
std::vector<Claim> reasons_to_take(Play better, Play worse, WhatIf& what_if);

/// What to look at to find that difference. It names no column.
Claim pairing_hint(Play better, Play worse, WhatIf& what_if);

/// A claim about a play, which lights its columns.
Claim claim_about(Claim::Kind kind, Play play);

}  // namespace slidestop::cantstop
