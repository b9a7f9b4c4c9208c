// Times each call of the engines' public interface, on the positions of fresh games.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <random>

#include "engine/engine.hpp"
#include "rules/record.hpp"

namespace slidestop {
namespace {

using Call = std::function<bool(Engine&, const History&)>;

/// Every third unfinished position of games between two medium players.
std::vector<History> fresh_histories(Game game, std::size_t count) {
  const std::unique_ptr<Engine> engine = make_engine(game);
  std::vector<History> histories;
  std::random_device seeds;
  while (histories.size() < count) {
    Record record{History(*start_position(game)), default_seats(game, 2), seeds()};
    while (!record.is_finished() && histories.size() < count) {
      if (record.history.size() % 3 == 2) histories.push_back(record.history);
      if (!record.take(*engine->choose(record.history, Level::medium, seeds(), {}))) break;
    }
  }
  return histories;
}

bool measure(Game game, std::string_view name, std::span<const History> histories,
             const Call& call) {
  const std::unique_ptr<Engine> engine = make_engine(game);
  std::vector<double> seconds;
  for (const History& history : histories) {
    const auto start = std::chrono::steady_clock::now();
    if (!call(*engine, history)) return false;
    seconds.push_back(
        std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  std::ranges::sort(seconds);
  fmt::print("{:7.3f} {:7.3f}  {} {}\n", seconds[seconds.size() / 2], seconds.back(), name_of(game),
             name);
  return true;
}

bool measure_all(Game game) {
  const std::vector<History> histories = fresh_histories(game, 30);
  const std::vector<std::pair<std::string_view, Call>> calls{
      {"choose, as master",
       [](Engine& engine, const History& history) {
         return static_cast<bool>(engine.choose(history, Level::master, 1, {}));
       }},
      {"analyse",
       [](Engine& engine, const History& history) {
         return static_cast<bool>(engine.analyse(history.current(), {}));
       }},
      {"tip",
       [](Engine& engine, const History& history) {
         return static_cast<bool>(engine.tip(history.current(), {}));
       }},
      {"study",
       [](Engine& engine, const History& history) {
         return static_cast<bool>(engine.study(history.current(), {}));
       }},
      {"review", [](Engine& engine, const History& history) {
         return static_cast<bool>(engine.review(history, {}, {}, {}));
       }}};
  return std::ranges::all_of(
      calls, [&](const auto& call) { return measure(game, call.first, histories, call.second); });
}

}  // namespace
}  // namespace slidestop

int main() {
  fmt::print("The library: the median and the longest of 30 calls\n");
  return std::ranges::all_of(slidestop::all_games, slidestop::measure_all) ? 0 : 1;
}
