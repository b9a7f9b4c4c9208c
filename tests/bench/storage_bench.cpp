// How the cost of records and of the archive grows, in processor time. Usage: storage-bench FOLDER,
// where FOLDER is on the disk to measure; a folder made inside it is removed afterwards.

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <fstream>

#include "base/random.hpp"
#include "game_file.hpp"
#include "rules/record_text.hpp"
#include "storage/archive.hpp"
#include "support/stub_tutor.hpp"

namespace slidestop::storage {
namespace {

double processor_milliseconds() {
  return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double wall_milliseconds() {
  const auto now = std::chrono::steady_clock::now().time_since_epoch();
  return std::chrono::duration<double, std::milli>(now).count();
}

template <typename Job>
double median_milliseconds(int runs, const Job& job, double (*clock)() = processor_milliseconds) {
  std::vector<double> times;
  for (int run = 0; run < runs; ++run) {
    const double start = clock();
    static_cast<void>(job());
    times.push_back(clock() - start);
  }
  std::ranges::sort(times);
  return times[times.size() / 2];
}

/// Can't Stop between two who choose at random. If they never stop, the game never ends.
Record random_game(std::uint64_t seed, int action_limit, bool stops) {
  Record record{History(cantstop::State()), default_seats(Game::cantstop, 2), seed};
  record.id = seed;
  Random random(seed);
  while (!record.is_finished() && record.history.size() < action_limit) {
    const auto legal = legal_actions(record.history.current());
    Action action = legal[random.below(static_cast<int>(legal.size()))];
    if (is_roll(legal.front())) {
      action = cantstop::Roll{cantstop::nth_roll(seed, record.history.size())};
      if (stops && random.below(4) == 0) action = cantstop::Stop{};
    }
    if (!record.history.push(action)) std::abort();
  }
  return record;
}

void save(GameFile& file, const Record& record) {
  file.write_ahead(record);
  if (!file.flush()) std::abort();
}

void measure_record(const Path& folder, int actions) {
  const Record record = random_game(1, actions, false);
  const std::string text = record_text(record);
  const auto loaded = parse_record(Game::cantstop, text, "");
  if (loaded->value != record) std::abort();

  GameFile file(folder);
  const double reading =
      median_milliseconds(9, [&] { return parse_record(Game::cantstop, text, ""); });
  const auto saving = [&] { save(file, record); };
  fmt::print(
      "{:6} actions: file {} kB, read {:.2f} ms, save {:.2f} ms ({:.1f} ms with the "
      "disk)\n",
      actions, text.size() / 1000, reading, median_milliseconds(9, saving),
      median_milliseconds(9, saving, wall_milliseconds));
}

void measure_archive(const Folders& folders, int games) {
  const Archive archive(folders, test::stub_tutor(Game::cantstop));
  const Path folder = games_folder(folders, Game::cantstop);
  if (!os::make_folders(folder)) std::abort();
  for (int game = 1; game <= games; ++game) {
    std::ofstream(folder / fmt::format("{}.txt", game))
        << record_text(random_game(game, max_actions, true));
  }
  GameFile newest(folder);
  save(newest, random_game(games + 1, 100, true));

  const double finding =
      median_milliseconds(9, [&] { return archive.latest_unfinished().game.value(); });
  const auto list = [&] { return session::counted_games(archive.list()); };
  const double first = median_milliseconds(1, list);
  fmt::print("{:6} games: Continue {:.3f} ms, list {:.1f} ms ({:.0f} ms uncached)\n", games,
             finding, median_milliseconds(9, list), first);
}

}  // namespace
}  // namespace slidestop::storage

int main(int argc, char** argv) {
  using namespace slidestop::storage;
  std::string pattern = fmt::format("{}/storage-bench-XXXXXX", argc == 2 ? argv[1] : ".");
  if (mkdtemp(pattern.data()) == nullptr) {
    fmt::print(stderr, "cannot make a folder like {}\n", pattern);
    return 1;
  }
  const std::filesystem::path folder = std::filesystem::absolute(pattern);
  for (const int actions : {1'000, 10'000, 100'000}) {
    measure_record(folder, actions);
  }
  for (const int games : {10, 1'000, 10'000}) {
    measure_archive({.state = folder / fmt::to_string(games)}, games);
  }
  remove_all(folder);
}
