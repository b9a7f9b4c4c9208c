#pragma once

#include <vector>

#include "engine/cantstop/claim.hpp"
#include "what_if.hpp"

namespace slidestop::cantstop {

/// Why one play is better than another. The first claim advises `better`, and names the main cause.
/// Then come the figures of that cause and of any second, or a claim that no cause was found.
std::vector<Claim> reasons_to_take(Play better, Play worse, WhatIf& what_if);

/// A hint at the main difference between the plays. It names no column.
Claim pairing_hint(Play better, Play worse, WhatIf& what_if);

/// A claim about a play, with the play's columns highlighted.
Claim claim_about(Claim::Kind kind, Play play);

}  // namespace slidestop::cantstop
