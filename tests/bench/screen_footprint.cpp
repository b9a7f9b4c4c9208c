#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "base/random.hpp"
#include "e2e/harness/home.hpp"
#include "screen_measure.hpp"

namespace slidestop::e2e {
namespace {

using namespace std::chrono_literals;

constexpr double most_megabytes = 25;

/// What follows a name in a thread's status.
std::string status_of(const std::filesystem::path& thread, const std::string& name) {
  std::ifstream status(thread / "status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(name + ":\t")) return line.substr(name.size() + 2);
  }
  throw std::runtime_error(fmt::format("no {} in {}", name, thread.string()));
}

long wake_ups(const Process& process) {
  long count = 0;
  for (const auto& thread : process.threads()) {
    count += std::stol(status_of(thread, "voluntary_ctxt_switches")) +
             std::stol(status_of(thread, "nonvoluntary_ctxt_switches"));
  }
  return count;
}

/// Waits until for so long the program has neither drawn nor worked.
void await_quiet(Window& window, std::chrono::milliseconds time) {
  const auto is_asleep = [](const auto& thread) { return status_of(thread, "State")[0] == 'S'; };
  while (window.read_for(time) || !std::ranges::all_of(window.threads(), is_asleep)) continue;
}

bool sleeps_after(const std::string& name, const CommandLine& command, std::string_view keys) {
  Window window(command);
  expect(window.is_drawn(), "a frame");
  for (const char key : keys) {
    window.type(idle_key + key);
    await_quiet(window, 1500ms);
  }
  await_quiet(window, 500ms);
  const long before = wake_ups(window);
  window.read_for(3s);
  const long count = wake_ups(window) - before;
  fmt::print("  {:<32} {} on {} threads\n", name, count, window.threads().size());
  return count == 0;
}

bool fits_in_memory(Game game, Size size, const std::string& cache) {
  const Home home;
  CommandLine command = home.game_of(game, "Ada,cpu:master");
  command.size = size;
  command.environment["XDG_CACHE_HOME"] = cache;
  Window window(command);
  const auto megabytes = [&] {
    return std::stod(status_of(window.threads().front(), "VmHWM")) * 1024 / 1e6;
  };
  const auto is_over = [&] {
    const std::vector<Record> games = home.games(game);
    return !games.empty() && games.front().is_finished();
  };
  expect(window.is_drawn(), "a game");
  const double at_start = megabytes();
  // Moves are careless, and Enter also skips master's pace.
  for (Random random(1); !is_over(); await_quiet(window, 20ms)) {
    window.type((game == Game::slide5 ? fmt::to_string(random.below(10)) : idle_key) + '\r');
  }
  const double after_game = megabytes();
  window.type("v");
  await_quiet(window, 500ms);
  fmt::print(
      "  {:<32} {:.1f} at the start, {:.1f} after a game with master, {:.1f} after its review\n",
      fmt::format("{} {}x{}{}", name_of(game), size.columns, size.rows,
                  cache.empty() ? "" : ", solved table"),
      at_start, after_game, megabytes());
  return megabytes() <= most_megabytes;
}

}  // namespace

bool measure_rest() {
  fmt::print("Wake-ups in 3 s of rest; the target is none\n");
  const Home empty;
  bool sleeps = sleeps_after("game chooser", empty.command(std::nullopt), "");
  for (const Game game : {Game::slide5, Game::cantstop}) {
    const Home home;
    const std::string name(name_of(game));
    sleeps &= sleeps_after(name + ", title", home.command(game), "");
    // By the end of these keys, the threads for files and thinking have run, and an animation too.
    sleeps &= sleeps_after(name + ", in a game",
                           home.command(game, {"--players", "Ada,cpu:easy", "--seed", "1"}),
                           game == Game::slide5 ? "\r" : "\r\rs\r");
  }
  return sleeps;
}

bool measure_memory(const std::string& cache) {
  fmt::print("Most megabytes resident; the target is {}\n", most_megabytes);
  bool fits = true;
  for (const Game game : {Game::slide5, Game::cantstop}) {
    for (const Size size : {small_window, large_window}) {
      fits &= fits_in_memory(game, size, game == Game::slide5 ? cache : "");
    }
  }
  return fits;
}

}  // namespace slidestop::e2e
