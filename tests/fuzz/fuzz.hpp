#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "rules/game.hpp"
#include "rules/unicode.hpp"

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

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const auto game : {slidestop::Game::slide5, slidestop::Game::cantstop}) {
    slidestop::fuzz::try_input(game, {reinterpret_cast<const char*>(data), size});
  }
  return 0;
}
