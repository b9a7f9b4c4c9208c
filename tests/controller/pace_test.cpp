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
  ScreenDriver driver({.game = Game::cantstop,
                       .opened = record_of(Game::cantstop, "start dice=1536"),
                       .no_animation = true});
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

TEST_CASE("a computer's dice stay for a second before it climbs") {
  ScreenDriver driver(record_of(Game::cantstop, "start then roll:1536", "cpu:easy,Ada"));
  driver.advance_clock(1000);
  CHECK(driver.record().history.size() == 1);
  driver.advance_clock(300);
  CHECK(driver.record().history.size() == 2);
}

TEST_CASE("a forced pairing plays itself, but not again after an undo") {
  Record game = record_of(Game::cantstop, "start then roll:1256 3+11");
  game.typed_dice = true;
  ScreenDriver driver(game);
  driver.press(std::u32string(U"4444") + controller::key::enter);
  driver.advance_clock(1000);
  CHECK(driver.record().history.size() == 3);
  driver.advance_clock(driver.screen.next_wake().value() - driver.now);
  CHECK(driver.record().history.size() == 4);
  // A late Enter, meant for the pairing, does not roll.
  driver.send(controller::press(controller::key::enter));
  CHECK_FALSE(driver.board().session().prompt());
  driver.press(U'u');
  const int after_undo = driver.record().history.size();
  driver.run_until_idle();
  CHECK(after_undo < 4);
  CHECK(driver.record().history.size() == after_undo);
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
