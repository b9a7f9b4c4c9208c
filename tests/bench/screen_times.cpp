#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "e2e/harness/home.hpp"
#include "e2e/harness/mirror.hpp"
#include "screen_measure.hpp"
#include "storage/record_file.hpp"

namespace slidestop::e2e {
namespace {

using namespace std::chrono_literals;

double percentile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

/// Output up to a silence. It is only collected, so that looking at it does not count as its time.
struct Burst {
  std::string bytes;
  Clock::time_point ended_at;

  void gather(Process& process) {
    auto output = process.read(Clock::now() + patience);
    expect(output.has_value(), "output");
    for (; output; output = process.read(ended_at + 10ms)) {
      ended_at = Clock::now();
      bytes += *output;
    }
  }

  double milliseconds_after(Clock::time_point start) const {
    return std::chrono::duration<double, std::milli>(ended_at - start).count();
  }
};

double first_frame_ms(const Command& command, std::string_view last_word) {
  Process process(command);
  Burst burst;
  while (burst.bytes.find(last_word) == std::string::npos) burst.gather(process);
  return burst.milliseconds_after(process.started_at());
}

/// The newest is unfinished, so the title has a game to offer.
void fill_with_games(const Home& home, Game game, int count) {
  Mirror mirror(game, "Ada,Bob", 1);
  mirror.take_step();
  expect(static_cast<bool>(storage::Archive(home.folders(), game).new_slot().save(mirror.record())),
         "a save");
  while (!mirror.table().is_over()) mirror.take_step();
  const std::string text = storage::record_text(mirror.record());
  for (int number = 1; number < count; ++number) {
    std::ofstream(home.folders().state / name_of(game) / fmt::format("{}.txt", number)) << text;
  }
}

/// The processor time of the loop's thread, which other work on the machine hardly changes.
double busy_ms(const Process& process) {
  double nanoseconds = 0;
  std::ifstream(fmt::format("/proc/{}/schedstat", process.id())) >> nanoseconds;
  return nanoseconds / 1e6;
}

struct KeyFigures {
  std::vector<double> busy_times;
  std::vector<double> times;
  std::size_t bytes = 0;
  std::size_t whole_screen_bytes = 0;
};

void time_a_game(KeyFigures& figures, const Command& command, Mirror mirror) {
  Process process(command);
  Screen screen(command.size);
  const auto await_frame = [&] {
    Burst burst;
    for (std::size_t fed = 0; !mirror.is_on(screen); fed = burst.bytes.size()) {
      burst.gather(process);
      screen.feed(burst.bytes.substr(fed));
    }
    return burst;
  };
  figures.whole_screen_bytes = await_frame().bytes.size();
  for (Mirror player = mirror; !player.table().is_over();) {
    for (const char key : player.take_step()) {
      mirror.type({&key, 1});
      const double busy_before = busy_ms(process);
      const auto pressed_at = Clock::now();
      process.type({&key, 1});
      const Burst frame = await_frame();
      if (frame.bytes.empty()) continue;
      figures.times.push_back(frame.milliseconds_after(pressed_at));
      figures.busy_times.push_back(busy_ms(process) - busy_before);
      figures.bytes += frame.bytes.size();
    }
  }
}

}  // namespace

void measure_first_frames() {
  const Home empty;
  const Home crowded;
  Command nudoku = empty.command(Game::slide5);
  nudoku.words = {"/usr/games/nudoku"};
  std::vector<std::pair<std::string, Command>> entries{{"nudoku", nudoku}};
  for (const Game game : both_games) {
    fill_with_games(crowded, game, 10'000);
    const std::string name(name_of(game));
    entries.insert(entries.end(), {{name + ", title", empty.command(game)},
                                   {name + ", 10,000 past games", crowded.command(game)},
                                   {name + ", --resume", crowded.command(game, {"--resume"})}});
  }
  sync();
  std::vector<std::vector<double>> times(entries.size());
  for (int round = 0; round < 100; ++round) {
    for (std::size_t index = 0; index < entries.size(); ++index) {
      times[index].push_back(first_frame_ms(entries[index].second, index == 0 ? "Quit" : "quit"));
    }
  }
  fmt::print("First frame, 100 starts each, in turn\n");
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const double median = percentile(times[index], 0.5);
    fmt::print("  {:<30} median {:.2f} ms ({:.2f} times nudoku's), least {:.2f} ms\n",
               entries[index].first, median, median / percentile(times[0], 0.5),
               percentile(times[index], 0));
  }
}

void measure_keys(Game game, Size size, bool slow_disk) {
  KeyFigures figures;
  for (int seed = 1; figures.times.size() < 200; ++seed) {
    const Home home;
    Command command = home.two_players(game, seed);
    command.size = size;
    if (slow_disk) {
      home.slow_disk();
      command = Home::with_faulty_disk(command);
    }
    time_a_game(figures, command, Mirror(game, "Ada,Bob", seed, size));
  }
  fmt::print(
      "  {:<30} median {:.2f} ms, 99% within {:.2f} ms (processor: {:.2f}, {:.2f}); "
      "{} bytes a key, {} a whole screen\n",
      fmt::format("{} {}x{}{}", name_of(game), size.columns, size.rows,
                  slow_disk ? ", slow disk" : ""),
      percentile(figures.times, 0.5), percentile(figures.times, 0.99),
      percentile(figures.busy_times, 0.5), percentile(figures.busy_times, 0.99),
      figures.bytes / figures.times.size(), figures.whole_screen_bytes);
}

}  // namespace slidestop::e2e
