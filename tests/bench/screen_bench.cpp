// Measures and strains the real programs on a pseudo-terminal.

#include <fmt/format.h>

#include <vector>

#include "screen_measure.hpp"

namespace slidestop::e2e {
namespace {

constexpr std::string_view usage = R"(Usage: screen-bench COMMAND
  start                  time to the first frame, beside nudoku's
  keys                   time and bytes from a key to its frame
  rest                   wake-ups while nothing happens
  memory [CACHE]         most memory resident; CACHE is an XDG cache folder with the solved table
  kills [COUNT]          kill each game at 200 random moments, and check its save
  monkey [COUNT [SEED]]  send 100,000 random keys, clicks and resizes, half to each game
)";

/// The smallest window, and a whole 1920x1080 screen in a small font.
constexpr std::array sizes{Size{80, 24}, Size{240, 67}};

bool run_command(Game game, const std::vector<std::string>& words) {
  const auto number = [&](std::size_t index, int usual) {
    return index < words.size() ? std::stoi(words[index]) : usual;
  };
  if (words[0] == "keys") {
    for (const Size size : sizes) measure_keys(game, size, false);
    measure_keys(game, sizes[0], true);
  } else if (words[0] == "rest") {
    measure_rest(game);
  } else if (words[0] == "memory") {
    for (const Size size : sizes) measure_memory(game, size, "");
    if (game == Game::slide5 && words.size() > 1) measure_memory(game, sizes[0], words[1]);
  } else if (words[0] == "kills") {
    for (const bool slow_disk : {false, true}) kill_at_random(game, number(1, 200), slow_disk);
  } else if (words[0] == "monkey") {
    send_random_input(game, number(1, 100'000) / 2, number(2, 1));
  } else {
    return false;
  }
  return true;
}

int run_bench(const std::vector<std::string>& words) {
  if (words == std::vector<std::string>{"start"}) {
    measure_first_frames();
    return 0;
  }
  if (!words.empty() && run_command(Game::slide5, words) && run_command(Game::cantstop, words)) {
    return 0;
  }
  fmt::print(stderr, "{}", usage);
  return 2;
}

}  // namespace
}  // namespace slidestop::e2e

int main(int argc, char** argv) {
  try {
    return slidestop::e2e::run_bench({argv + 1, argv + argc});
  } catch (const std::exception& failure) {
    fmt::print(stderr, "screen-bench: {}\n", failure.what());
    return 1;
  }
}
