#pragma once

#include <optional>
#include <vector>

#include "engine/slide5/claim.hpp"
#include "slide5/board.hpp"

// What a move does that a player can see. The claims' `mover` is left for the caller to set.

namespace slidestop::slide5 {

using Claims = std::vector<Claim>;

/// The good that a move does, the most pressing first.
Claims benefits_of(Board board, int lane);

/// The harm that a move does by itself, before any answer.
Claims harms_of(Board board, int lane);

/// The first of the claims that has no like among the others. What two moves both do cannot be why
/// one of them is better.
std::optional<Claim> first_unshared(const Claims& claims, const Claims& others);

}  // namespace slidestop::slide5
