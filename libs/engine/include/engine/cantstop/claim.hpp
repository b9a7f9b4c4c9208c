#pragma once

#include <cstdint>
#include <vector>

#include "rules/phrase.hpp"

namespace slidestop::cantstop {

/// One thing that the coach says of a position, to the player who is to move.
struct Claim {
  enum class Kind : std::uint8_t { unexplained };

  Kind kind = Kind::unexplained;
  std::vector<int> columns{};  ///< Those that it speaks of, for a screen to light.

  bool operator==(const Claim&) const = default;
};

/// One whole sentence.
Phrase explain(const Claim& claim, const Cast& cast);

/// Whether the sentence gives away the best choice.
bool names_best(const Claim& claim);

}  // namespace slidestop::cantstop
