#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <numeric>
#include <thread>

#include "app/boards/board.hpp"
#include "e2e/harness/home.hpp"
#include "e2e/harness/mirror.hpp"
#include "rules/record_text.hpp"
#include "screen_measure.hpp"

namespace slidestop::e2e {
namespace {

using namespace std::chrono_literals;

constexpr double max_start_milliseconds = 30;
constexpr double max_key_milliseconds = 16;

double percentile(std::vector<double> values, double share) {
  std::ranges::sort(values);
  return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

/// Output up to a silence. It is only collected, so that looking at it does not count as its time.
struct Burst {
  std::string bytes;
  Clock::time_point ended_at;

  void gather(Process& process) {
    auto output = process.read(Clock::now() + wait_timeout);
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

struct Start {
  std::string name;
  CommandLine command;
  std::vector<double> times{};
  std::vector<double> busy_times{};

  void measure() {
    Process process(command);
    Burst burst;
    while (burst.bytes.find(frame_ends) == std::string::npos) burst.gather(process);
    times.push_back(burst.milliseconds_after(process.started_at()));
    busy_times.push_back(busy_milliseconds(process.threads().front()));
  }
};

/// The newest is unfinished, so the title has a game to offer.
void fill_with_games(const Home& home, Game game, int count) {
  Mirror mirror(home.game_of(game));
  while (!mirror.is_over()) mirror.take_step();
  Record record = mirror.record();
  const auto folder = storage::games_folder(home.folders(), game);
  create_directories(folder);
  for (record.id = 1; std::cmp_less(record.id, count); ++record.id) {
    std::ofstream(folder / fmt::format("{}.txt", record.id)) << record_text(record);
  }
  CommandLine command = home.game_of(game);
  command.words.insert(command.words.end(), {"--profile", "Ada"});
  Window window(command);
  window.type("\r");
  expect(window.quit(), "a save");
}

struct KeyFigures {
  std::vector<double> times;
  std::vector<double> busy_times;
  std::vector<double> bytes;
};

/// A program whose keys are timed. The mirror tells when a key's frame is whole.
class TimedWindow {
 public:
  explicit TimedWindow(const CommandLine& command)
      : process_(command),
        screen_(command.size),
        mirror_(command,
                {.colors = command.environment.contains("COLORTERM") ? view::true_colors : 256}) {
    await_frame(mirror_.canvas());
  }

  Mirror& mirror() { return mirror_; }

  void press(const std::string& key, KeyFigures& figures) {
    const int actions_before = actions();
    mirror_.type(key);
    const view::Canvas expected = mirror_.canvas();
    const std::filesystem::path loop = process_.threads().front();
    const double busy_before = busy_milliseconds(loop);
    const auto pressed_at = Clock::now();
    process_.type(key);
    if (looks_the_same(expected, screen_)) return;
    const Burst frame = await_frame(expected);
    // The second action is a forced pairing, which waits on purpose.
    if (key == idle_key || actions() > actions_before + 1) return;
    figures.times.push_back(frame.milliseconds_after(pressed_at));
    figures.busy_times.push_back(busy_milliseconds(loop) - busy_before);
    figures.bytes.push_back(static_cast<double>(frame.bytes.size()));
  }

 private:
  int actions() const {
    const auto* const board = dynamic_cast<app::BoardLayer*>(&mirror_.app().layers().screen());
    return board == nullptr ? 0 : board->record().history.size();
  }

  Burst await_frame(const view::Canvas& expected) {
    Burst burst;
    do {
      const std::size_t fed = burst.bytes.size();
      burst.gather(process_);
      screen_.feed(burst.bytes.substr(fed));
    } while (!looks_the_same(expected, screen_));
    return burst;
  }

  Process process_;
  TerminalEmulator screen_;
  Mirror mirror_;
};

enum class Setting : std::uint8_t { usual, true_color, slow_disk };

KeyFigures time_games(Game game, Size size, Setting setting) {
  const bool slow_disk = setting == Setting::slow_disk;
  KeyFigures figures;
  for (int seed = 1; figures.times.size() < 200; ++seed) {
    const Home home;
    CommandLine command = home.game_of(game, "Ada,Bob", seed);
    command.size = size;
    if (setting == Setting::true_color) command.environment["COLORTERM"] = "truecolor";
    if (slow_disk) home.slow_disk();
    TimedWindow window(slow_disk ? Home::with_faulty_disk(command) : command);
    while (!window.mirror().is_over()) {
      for (const char key : window.mirror().next_keys()) window.press({key}, figures);
    }
  }
  return figures;
}

/// Down the title's rows, through the rules, and up the ladder of rivals.
KeyFigures time_menus(Game game, Size size) {
  const Home home;
  CommandLine command = home.command(game, {"--no-animation"});
  command.size = size;
  TimedWindow window(command);
  KeyFigures figures;
  for (const auto& [key, times] :
       std::initializer_list<std::pair<std::string, int>>{{"\x1b[B", 14},
                                                          {"r", 1},
                                                          {"\x1b[B", 20},
                                                          {"\r", 1},
                                                          {"\x1b[H", 1},
                                                          {"\r", 1},
                                                          {"\x1b[C", 9}}) {
    for (int time = 0; time < times; ++time) window.press(key, figures);
  }
  return figures;
}

double mean(const std::vector<double>& values) {
  return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

std::string row_name(Game game, Size size, std::string_view what) {
  return fmt::format("{} {}x{}, {}", name_of(game), size.columns, size.rows, what);
}

bool report_keys(Game game, Size size, std::string_view what, const KeyFigures& figures) {
  fmt::print("  {:<32} {:>5.2f} {:>6.2f}   {:>5.2f} {:>6.2f}   {:>6.0f} {:>6.0f}\n",
             row_name(game, size, what), percentile(figures.times, 0.5),
             percentile(figures.times, 0.99), percentile(figures.busy_times, 0.5),
             percentile(figures.busy_times, 0.99), mean(figures.bytes),
             percentile(figures.bytes, 1));
  return percentile(figures.times, 0.99) < max_key_milliseconds;
}

}  // namespace

bool measure_first_frames() {
  const Home empty;
  const Home crowded;
  std::vector<Start> starts{{"game chooser", empty.command(std::nullopt)}};
  for (const Game game : all_games) {
    fill_with_games(crowded, game, 10'000);
    const std::string name(name_of(game));
    starts.insert(starts.end(),
                  {{name + ", title", empty.command(game)},
                   {name + ", 10,000 past games", crowded.command(game)},
                   {name + ", --resume among them", crowded.command(game, {"--resume"})}});
  }
  for (int round = 0; round < 100; ++round) {
    for (Start& start : starts) start.measure();
  }
  fmt::print("First frame, the median of 100 starts; the target is {} ms\n",
             max_start_milliseconds);
  bool is_quick = true;
  for (const Start& start : starts) {
    const double median = percentile(start.times, 0.5);
    const double busy = percentile(start.busy_times, 0.5);
    fmt::print("  {:<32} {:.2f} ms (processor: {:.2f} ms)\n", start.name, median, busy);
    is_quick &= median <= max_start_milliseconds;
  }
  return is_quick;
}

bool measure_keys() {
  fmt::print("From a key to its frame; the target is {} ms\n", max_key_milliseconds);
  fmt::print("  {:<32} {}\n  {:<31} {}\n", "", "milliseconds   of processor           bytes", "",
             "median    99%  median    99%     mean   most");
  bool is_quick = true;
  for (const Game game : all_games) {
    for (const Size size : {small_window, large_window}) {
      is_quick &= report_keys(game, size, "games", time_games(game, size, Setting::usual));
      is_quick &=
          report_keys(game, size, "true colour", time_games(game, size, Setting::true_color));
      is_quick &= report_keys(game, size, "menus", time_menus(game, size));
    }
    is_quick &= report_keys(game, small_window, "slow disk",
                            time_games(game, small_window, Setting::slow_disk));
  }
  return is_quick;
}

}  // namespace slidestop::e2e
