#pragma once

#include <cstdint>

#include "rules/phrase.hpp"
#include "rules/slide5/state.hpp"

namespace slidestop::slide5 {

/// One thing that the coach says of a position, to the player who is to move.
struct Claim {
  enum class Kind : std::uint8_t { unexplained };

  Kind kind = Kind::unexplained;
  Side mover = Side::x;
  Cells cells = 0;  ///< The lines that it speaks of, for a screen to light.

  bool operator==(const Claim&) const = default;
};

/// One whole sentence.
Phrase explain(const Claim& claim, const Cast& cast);

/// Whether the sentence gives away the best move.
bool names_best(const Claim& claim);

}  // namespace slidestop::slide5
