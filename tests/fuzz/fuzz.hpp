#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "base/unicode.hpp"
#include "rules/game.hpp"

namespace slidestop::fuzz {

/// Each target defines this.
void try_input(Game game, std::string_view text);

inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken: %s\n", promise);
  std::abort();
}

inline void require_safe(std::string_view text) {
  require(!text.empty() && printable(text) == text, "what we show is printable text");
}

}  // namespace slidestop::fuzz
