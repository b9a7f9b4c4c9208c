#pragma once

#include <string>
#include <vector>

#include "base/text.hpp"
#include "rules/slide5/notation.hpp"
#include "slide5/search/prover.hpp"

namespace slidestop::slide5 {

/// A position with the exact value of each slot.
struct SolvedCase {
  State state;
  std::array<Proof, slot_count> truth{};

  /// From a position and its values, such as `W7 D L2 ...`.
  SolvedCase(std::string_view position, std::string_view values) : state(*parse_state(position)) {
    std::size_t lane = 0;
    for (const std::string_view word : words(values)) {
      const auto outcome = static_cast<Proof::Outcome>(std::string_view("LDW").find(word.front()));
      truth.at(lane++) = {outcome, parse_number(word.substr(1))};
    }
  }

  Board board() const { return Board::of(state); }

  bool keeps_result(int lane) const {
    return !any_lane(all_lanes,
                     [&](int other) { return truth[other].outcome > truth[lane].outcome; });
  }
};

inline int lane_played(const Action& action) { return std::get<Move>(action).slot - 1; }

}  // namespace slidestop::slide5
