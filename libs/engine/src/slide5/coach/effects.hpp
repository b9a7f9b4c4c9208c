#pragma once

#include <optional>
#include <vector>

#include "engine/slide5/claim.hpp"
#include "slide5/board.hpp"

// The visible effects of a move. The caller sets each claim's `mover`.

namespace slidestop::slide5 {

using Claims = std::vector<Claim>;

/// The benefits of a move, the most urgent first.
Claims benefits_of(Board board, int lane);

/// The harm that a move does by itself, before any answer.
Claims harms_of(Board board, int lane);

/// The first of `claims` that nothing in `others` matches. An effect that two moves share cannot be
/// why one is better.
std::optional<Claim> first_unshared(const Claims& claims, const Claims& others);

}  // namespace slidestop::slide5
