#include <fmt/format.h>

#include <fstream>

#include "e2e/harness/home.hpp"
#include "e2e/harness/window.hpp"
#include "rules/random.hpp"
#include "screen_measure.hpp"

namespace slidestop::e2e {
namespace {

using namespace std::chrono_literals;

/// A figure from a status file of /proc.
long status_figure(const std::filesystem::path& folder, const std::string& name) {
  std::ifstream status(folder / "status");
  for (std::string line; std::getline(status, line);) {
    if (line.starts_with(name + ':')) return std::stol(line.substr(name.size() + 1));
  }
  throw std::runtime_error("no " + name + " in " + folder.string());
}

std::filesystem::path proc_of(const Process& process) {
  return fmt::format("/proc/{}", process.id());
}

long wake_ups(const Process& process) {
  long count = 0;
  for (const auto& thread : std::filesystem::directory_iterator(proc_of(process) / "task")) {
    count += status_figure(thread, "voluntary_ctxt_switches") +
             status_figure(thread, "nonvoluntary_ctxt_switches");
  }
  return count;
}

}  // namespace

void measure_rest(Game game) {
  const Home home;
  Window window(home.command(game, {"--players", "Ada,cpu:easy", "--seed", "1"}));
  // By the end of these, the threads for files and thinking have run, and so has an animation.
  window.type(game == Game::slide5 ? "\r" : "\r\rs\r");
  while (window.listen(2s)) continue;
  const long before = wake_ups(window);
  window.listen(5s);
  fmt::print("  {:<30} {} wake-ups of {} threads in 5 s\n", name_of(game),
             wake_ups(window) - before, status_figure(proc_of(window), "Threads"));
}

void measure_memory(Game game, Size size, const std::string& cache) {
  const Home home;
  Command command =
      home.command(game, {"--players", "Ada,cpu:master", "--seed", "1", "--no-animation"});
  command.size = size;
  command.environment["XDG_CACHE_HOME"] = cache;
  Window window(command);
  const auto megabytes = [&] {
    return static_cast<double>(status_figure(proc_of(window), "VmHWM")) * 1024 / 1e6;
  };
  const auto has = [&](std::string_view text) { return window.screen().find(text).has_value(); };
  expect(window.is_drawn(), "a game");
  const double at_start = megabytes();
  // Moves are careless, and Enter skips master's pace. Each key has its whole answer before the
  // next.
  for (Random random(1); !has("V review");) {
    if (has("drop")) window.type(std::to_string(random.below(10)));
    if (!has("thinking")) window.type("\r");
    expect(window.listen(patience), "an answer");
    while (window.listen(50ms)) continue;
  }
  const double after_game = megabytes();
  window.type("v");
  while (window.listen(2s)) continue;
  expect(window.shows("Review") && window.hides("studying"), "a review");
  fmt::print(
      "  {:<30} {:.1f} MB at the start, {:.1f} after a game with master, {:.1f} after its review\n",
      fmt::format("{} {}x{}{}", name_of(game), size.columns, size.rows,
                  cache.empty() ? "" : ", solved table"),
      at_start, after_game, megabytes());
}

}  // namespace slidestop::e2e
