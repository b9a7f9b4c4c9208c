// Measures and strains the real programs on a pseudo-terminal.

#include <fmt/format.h>

#include <vector>

#include "screen_measure.hpp"

namespace slidestop::e2e {
namespace {

constexpr std::string_view usage = R"(Usage: screen-bench [COMMAND]
With no command it runs the first four. The status is 1 if a figure misses its target.
  start                  time to the first frame
  keys                   time and bytes from a key to its frame
  rest                   wake-ups while nothing happens
  memory [CACHE]         most memory resident; CACHE is an XDG cache folder with the solved table
  kills [COUNT]          kill each game at 200 random moments, and check its save
  monkey [COUNT [SEED]]  send 100,000 random keys, clicks and resizes, half to each game
)";

/// Whether all went well, or nothing if there is no such command.
std::optional<bool> run_command(const std::vector<std::string>& words) {
  const auto number = [&](std::size_t index, int usual) {
    return index < words.size() ? std::stoi(words[index]) : usual;
  };
  if (words[0] == "start") return measure_first_frames();
  if (words[0] == "keys") return measure_keys();
  if (words[0] == "rest") return measure_rest();
  if (words[0] == "memory") return measure_memory(words.size() > 1 ? words[1] : "");
  for (const Game game : all_games) {
    if (words[0] == "kills") {
      for (const bool slow_disk : {false, true}) kill_at_random(game, number(1, 200), slow_disk);
    } else if (words[0] == "monkey") {
      send_random_input(game, number(1, 100'000) / 2, number(2, 1));
    } else {
      return std::nullopt;
    }
  }
  return true;
}

int run_bench(const std::vector<std::string>& words) {
  std::vector<std::vector<std::string>> commands{words};
  if (words.empty()) commands = {{"start"}, {"keys"}, {"rest"}, {"memory"}};
  int status = 0;
  for (const auto& command : commands) {
    const std::optional<bool> went_well = run_command(command);
    if (!went_well) {
      fmt::print(stderr, "{}", usage);
      return 2;
    }
    if (*went_well) continue;
    fmt::print("  That misses the target.\n");
    status = 1;
  }
  return status;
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
