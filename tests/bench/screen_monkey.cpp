#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include "base/random.hpp"
#include "e2e/harness/home.hpp"
#include "e2e/harness/window.hpp"
#include "screen_measure.hpp"

namespace slidestop::e2e {
namespace {

template <typename Choices>
auto any_of(const Choices& choices, Random& random) {
  return choices[random.below(static_cast<int>(choices.size()))];
}

/// No slash, so that a copy cannot be saved outside the scratch folder, and nothing that a terminal
/// turns into a signal.
char any_byte(Random& random) {
  const auto byte = static_cast<char>(random.below(256));
  return std::string_view("/\x03\x1a\x1c").find(byte) == std::string_view::npos ? byte : '?';
}

std::string any_key(Random& random) {
  constexpr std::array arrows{"\x1bOA", "\x1bOB", "\x1bOB", "\x1bOC", "\x1bOD"};
  constexpr std::array rare{"\x1b[5~",
                            "\x1b[6~",
                            "\x1bOH",
                            "\x1bOF",
                            "\t",
                            "\x1b[Z",
                            "\x7f",
                            "\x12",
                            "\x0c",
                            "\x1b[9q",
                            "é",
                            "中",
                            "\x1b[<65;1;1M",
                            "🎲",
                            "\x1b[3~",
                            "\x1b[200~a 3\r\x1b[201~"};
  const int kind = random.below(100);
  if (kind < 30) return "\r";
  if (kind < 55) return any_of(arrows, random);
  if (kind < 63) return "\x1b";
  if (kind < 73) return fmt::to_string(random.below(10));
  if (kind < 91) return {any_of(std::string_view("sssttuuyynnvvaapxdrhq+- "), random)};
  if (kind < 96) return any_of(rare, random);
  return {any_byte(random)};
}

Size any_size(Random& random) {
  if (random.below(8) == 0) return {1 + random.below(90), 1 + random.below(30)};
  if (random.below(2) == 0) return {80, 24};
  return {80 + random.below(120), 24 + random.below(40)};
}

CommandLine any_start(const Home& home, Game game, Random& random) {
  constexpr std::array seatings{"Ada,Bob", "Ada,cpu:easy", "cpu:medium,花子",
                                "cpu:random,cpu:easy"};
  constexpr std::array terminals{"xterm-256color", "xterm-direct", "tmux-256color", "linux",
                                 "vt100"};
  CommandLine command = home.command(game, {"--seed", fmt::to_string(random.below(1000))});
  if (random.below(2) == 0) {
    command.words.insert(command.words.end(), {"--players", any_of(seatings, random)});
  }
  command.environment["TERM"] = any_of(terminals, random);
  command.environment.emplace("ESCDELAY", "1");
  // No folder can be made there, so the solver gives up at once.
  command.environment["XDG_CACHE_HOME"] = "/dev/null";
  command.folder /= "inner";
  create_directory(command.folder);
  return command;
}

/// Returns how many events it sent, which is fewer if they made the program quit.
int pester(Process& process, int events, Random& random) {
  Size size;
  int sent = 0;
  for (; sent < events && !process.has_ended(); ++sent) {
    const int kind = random.below(100);
    if (kind < 2) {
      process.resize(size = any_size(random));
    } else if (kind < 22) {
      process.type(click_at({random.below(size.columns + 2), random.below(size.rows + 2)}));
    } else {
      process.type(any_key(random));
    }
    if (random.below(3) != 0) continue;
    const auto deadline = Clock::now() + wait_timeout;
    do {
      expect(Clock::now() < deadline, "the input to be read");
      process.read(Clock::now() + std::chrono::milliseconds{1});
    } while (!process.has_read_its_input() && !process.has_ended());
  }
  return sent;
}

}  // namespace

void send_random_input(Game game, int events, int seed) {
  Random random(seed);
  const Home home;
  int starts = 0;
  for (int sent = 0; sent < events; ++starts) {
    Process process(any_start(home, game, random));
    expect(process.read(Clock::now() + wait_timeout).has_value(), "a first frame");
    sent += pester(process, std::min(events - sent, 1000), random);
    process.signal(SIGTERM);
    const int status = process.wait();
    expect((status == 0 || status == 128 + SIGTERM) && process.errors().empty(),
           fmt::format("a clean end, not status {}:\n{}", status, process.errors()));
    expect(process.has_original_modes(), "the terminal to be restored");
  }
  const auto games = home.games(game);
  fmt::print("{}: {} events over {} starts; {} games saved whole, {} of them finished\n",
             name_of(game), events, starts, games.size(),
             std::ranges::count_if(games, &Record::is_finished));
}

}  // namespace slidestop::e2e
