// Remakes the network that the Slide-5 engine is built with.

#include <fmt/core.h>

#include <fstream>

#include "rules/text.hpp"
#include "samples.hpp"
#include "training.hpp"

int main(int argc, char** argv) {
  using namespace slidestop;
  const auto millions = argc == 3 ? parse_number<std::size_t>(argv[2]) : std::nullopt;
  if (!millions || *millions == 0) {
    fmt::print(stderr, "usage: slide5-train FOLDER MILLIONS_OF_SAMPLES\n");
    return 2;
  }
  const std::size_t draws = *millions * 1'000'000;
  const auto samples = slide5::make_samples(slide5::Solution(), draws / 4);
  const auto weights = slide5::train(samples, draws);
  std::ofstream(std::string(argv[1]) + "/network.bin")
      .write(reinterpret_cast<const char*>(weights.get()), sizeof *weights);
}
