#pragma once

#include <vector>

#include "engine/cantstop/claim.hpp"
#include "what_if.hpp"

namespace slidestop::cantstop {

/// Why one play is better than another, as two claims. The first advises `better`. The second says
/// what is wrong with `worse`, or that no reason was found.
std::vector<Claim> reasons_to_take(Play better, Play worse, WhatIf& what_if);

/// A hint at the main difference between the plays. It names no column.
Claim pairing_hint(Play better, Play worse, WhatIf& what_if);

/// A claim about a play, with the play's columns highlighted.
Claim claim_about(Claim::Kind kind, Play play);

}  // namespace slidestop::cantstop
