#pragma once

#include <array>
#include <vector>

#include "rules/slide5/geometry.hpp"

// What the solved game says of the first moves. It comes from the opening book, so it is exact with
// no table.

namespace slidestop::slide5 {

/// A line of sound moves, after which some slots lose.
struct OpeningTrap {
  std::vector<int> line{};
  std::vector<int> losing{};
};

struct Openings {
  int safe_moves = 0;                            ///< No slot loses in the first so many moves.
  int lines = 0;                                 ///< The ways to play those moves.
  int risky_lines = 0;                           ///< Those after which some slot loses.
  std::array<int, slot_count> losses_by_slot{};  ///< After how many of them each slot loses.

  /// The traps with the most losing answers, for the next move and the one after it. A position
  /// stands for its mirror image too.
  std::array<std::vector<OpeningTrap>, 2> traps{};
};

Openings find_openings();

}  // namespace slidestop::slide5
