// Which games count in the statistics, when started from the menus.

#include "helpers.hpp"
#include "session/challenges.hpp"

namespace slidestop::test {
namespace {

using session::Credit;

void open_daily_dice(AppDriver& driver) {
  driver.choose("Puzzles");
  driver.choose("Today's challenges");
  driver.choose("Today's solo game");
}

TEST_CASE("a chosen seed and typed dice make every game of the run practice") {
  AppDriver seeded({.game = Game::cantstop, .seed = 9});
  AppDriver typed({.game = Game::cantstop, .typed_dice = true});
  for (AppDriver* driver : {&seeded, &typed}) {
    driver->shortcut("fair");
    CHECK(session::credit_of(driver->record()) == Credit::practice);
  }
}

TEST_CASE("undoing the end of a game leaves it as it was, and plays on in a practice copy") {
  AppDriver driver(on_board(record_of(Game::slide5, "start then 1 3 1 3 1 3 1 3")));
  take(driver, "1");
  driver.shortcut("undo");
  REQUIRE(driver.services.games.size() == 2);
  CHECK(driver.services.games[0].winning_player() == 0);
  CHECK(session::credit_of(driver.services.games[0]) == Credit::clean);
  CHECK(session::credit_of(driver.services.games[1]) == Credit::practice);
}

TEST_CASE("a look at the review or the analysis board in mid-game is help") {
  for (const char* const word : {"review", "analyse"}) {
    AppDriver driver(on_board(record_of(Game::cantstop, "start")));
    take(driver, "roll");
    driver.shortcut(word);
    CHECK(session::credit_of(driver.services.games.at(0)) == Credit::helped);
  }
}

TEST_CASE("playing on from an unfinished game does not show its dice") {
  AppDriver driver(on_board(record_of(Game::cantstop, "start")));
  take(driver, "roll");
  driver.run([&](app::App& app) { driver.board().back(app); });
  driver.choose("Replay this game");
  driver.shortcut("play");
  CHECK(driver.record().practice);
  CHECK(driver.record().seed != driver.services.games.at(0).seed);
}

TEST_CASE("only one window gets the first go at the day's dice") {
  for (const bool other_window_was_first : {false, true}) {
    AppDriver driver(at_title(Game::cantstop, {"Ada"}));
    open_daily_dice(driver);
    if (other_window_was_first) {
      driver.services.household.progress[{Game::cantstop, {"Ada"}}].insert(
          session::daily_dice_id(driver.services.date));
    }
    driver.choose("Play");
    CHECK(driver.record().practice == other_window_was_first);
    CHECK(driver.record().daily == driver.services.date);
  }
}

}  // namespace
}  // namespace slidestop::test
