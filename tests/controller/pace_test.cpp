#include "support/screen_driver.hpp"

namespace slidestop::test {
namespace {

TEST_CASE("nothing wakes the screen at rest") {
  for (const Game game : all_games) {
    CHECK_FALSE(ScreenDriver({.game = game}).screen.next_wake());
    ScreenDriver driver(record_of(game, "start"));
    driver.press(controller::key::enter);
    driver.advance_clock(5000);
    CHECK_FALSE(driver.screen.next_wake());
  }
}

TEST_CASE("with no animation a move is at rest at once") {
  ScreenDriver driver(
      {.game = Game::cantstop, .opened = record_of(Game::cantstop, "start"), .no_animation = true});
  driver.press(controller::key::enter);
  CHECK_FALSE(driver.screen.next_wake());
}

TEST_CASE("a game goes on under a window, but not when paused or out of sight") {
  ScreenDriver driver(record_of(Game::slide5, "start", "cpu:easy,cpu:easy"));
  const auto moves_in_a_while = [&driver] {
    const int before = driver.record().history.size();
    driver.advance_clock(2500);
    return driver.record().history.size() - before;
  };
  driver.send(controller::press(U'r'));
  CHECK(moves_in_a_while() > 0);
  driver.send(controller::press(controller::key::escape));
  driver.send(controller::press(U'p'));
  CHECK(moves_in_a_while() == 0);
  driver.send(controller::press(U'p'));
  driver.screen.resize({40, 10});
  CHECK(moves_in_a_while() == 0);
  driver.screen.resize({80, 24});
  CHECK(moves_in_a_while() > 0);
}

TEST_CASE("Enter skips to the end of a computer's turn, and no further") {
  ScreenDriver driver(record_of(Game::cantstop, "start players=3", "cpu:hard,cpu:hard,Ada"));
  driver.send(controller::press(controller::key::enter));
  CHECK(driver.record().history.turns_ended() == 1);
  CHECK(driver.screen.panel().log.size() == 1);
}

TEST_CASE("the pace can be changed, and is kept") {
  ScreenDriver driver(record_of(Game::slide5, "start", "cpu:easy,Ada"));
  const auto at_normal_pace = driver.screen.next_wake();
  driver.send(controller::press(U'+'));
  CHECK(driver.screen.next_wake() < at_normal_pace);
  CHECK(driver.services.settings.pace == session::Pace::fast);
}

}  // namespace
}  // namespace slidestop::test
