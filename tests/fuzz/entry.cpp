#include <cstddef>
#include <cstdint>

#include "fuzz.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const auto game : {slidestop::Game::slide5, slidestop::Game::cantstop}) {
    slidestop::fuzz::try_input(game, {reinterpret_cast<const char*>(data), size});
  }
  return 0;
}
