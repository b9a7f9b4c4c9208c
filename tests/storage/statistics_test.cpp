#include "storage/statistics.hpp"

#include "storage/sandbox.hpp"

namespace slidestop::storage {
namespace {

/// The games are given oldest first.
std::vector<Statistics> statistics_of(std::vector<Record> games) {
  const test::Sandbox sandbox;
  const Archive archive(sandbox.folders, games.front().history.game());
  for (std::size_t index = 0; index < games.size(); ++index) {
    games[index].started += static_cast<std::int64_t>(index);
    REQUIRE(archive.new_slot().save(games[index]));
  }
  return statistics(archive.list());
}

Record solo_win(const std::string& start, const std::string& wasted_turns) {
  return test::record_of(Game::cantstop,
                         start + " then " + wasted_turns +
                             " roll:1166 2+12 roll:1166 2+12 roll:1166 2+12"
                             " roll:1212 3+3 roll:1212 3+3 roll:1212 3 stop",
                         "Ada");
}

}  // namespace

TEST_CASE("results and streaks count people's finished games, and no practice") {
  const Record win = test::record_of(Game::slide5, test::x_wins, "Ada,cpu:easy");
  const Record loss = test::record_of(Game::slide5, test::o_wins, "ADA,Bob");
  const Record unfinished = test::record_of(Game::slide5, "start then 1", "Ada,cpu:easy");
  Record draw = unfinished;
  draw.drawn = true;
  Record practice = loss;
  practice.practice = true;
  CHECK(statistics_of({win, win, win, loss, win, draw, win, practice, unfinished, win}) ==
        std::vector<Statistics>{{"Ada", 8, 6, 1, 1, 2, 3}, {"Bob", 1, 1, 0, 0, 1, 1}});
}

TEST_CASE("the best solo score needs a win from the standard start") {
  const auto people = statistics_of(
      {solo_win("start players=1", "stop stop"), solo_win("start players=1", "stop stop stop"),
       solo_win("0,0,0,0,0,5,0,0,0,0,0", ""),
       test::record_of(Game::cantstop, "start players=1 then resign", "Ada")});
  CHECK(people == std::vector<Statistics>{{.name = "Ada", .played = 4, .best_solo = 3}});
}

}  // namespace slidestop::storage
