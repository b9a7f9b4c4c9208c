// Remakes the opening book and the network that the Slide-5 engine is built with.

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "base/text.hpp"
#include "samples.hpp"
#include "slide5/search/book.hpp"
#include "training.hpp"

namespace slidestop::slide5 {
namespace {

bool save(const std::filesystem::path& path, std::string_view bytes) {
  std::ofstream file(path, std::ios::binary);
  if (file << bytes << std::flush) return true;
  fmt::print(stderr, "cannot write {}\n", quote(path.string()));
  return false;
}

bool remake(const std::filesystem::path& folder, std::size_t draws) {
  constexpr std::size_t draws_per_sample = 3;
  std::vector<Sample> samples;
  {
    const Solution solution;
    const std::string book = make_book([&](Board board) { return solution.wins(board); });
    if (!save(folder / "book.bin", book)) return false;
    samples = make_samples(solution, draws / draws_per_sample);
  }
  const auto weights = train(samples, draws);
  return save(folder / "network.bin",
              {reinterpret_cast<const char*>(weights.get()), sizeof *weights});
}

}  // namespace
}  // namespace slidestop::slide5

int main(int argc, char** argv) {
  constexpr int most_millions = 6000;
  const int millions = argc == 3 ? slidestop::parse_number(argv[2]).value_or(0) : 0;
  if (millions < 1 || millions > most_millions || !std::filesystem::is_directory(argv[1])) {
    fmt::print(stderr, "usage: slide5-train FOLDER MILLIONS_OF_POSITIONS (1 to {})\n",
               most_millions);
    return 2;
  }
  return slidestop::slide5::remake(argv[1], millions * std::size_t{1'000'000}) ? 0 : 1;
}
