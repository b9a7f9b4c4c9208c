#include "support/screen_driver.hpp"

namespace slidestop::test {
namespace {

namespace key = controller::key;
using controller::Input;

/// The first pairing reaches the top of a third column.
constexpr std::string_view about_to_win =
    "3,2,0,4,11,12,0,2,0,1,0/0,0,7,3,0,8,11,2,0,0,1 then roll:3446";

int actions_on(const ScreenDriver& driver) { return driver.record().history.size(); }

void hold(ScreenDriver& driver, controller::Key held, int delay, int gap) {
  driver.press(held);
  driver.advance_clock(delay);
  for (int repeat = 0; repeat < 90; ++repeat) {
    driver.send(controller::press(held));
    driver.advance_clock(gap);
  }
  driver.run_until_idle();
}

app::Launch board_of(const Record& game, bool animates) {
  return {.game = game.history.game(), .opened = game, .no_animation = !animates};
}

TEST_CASE("a double press plays once, whichever key confirms") {
  for (const bool animates : {false, true}) {
    for (const controller::Key second : {key::enter, U' '}) {
      ScreenDriver driver(board_of(record_of(Game::slide5, "start"), animates));
      driver.press(key::enter);
      driver.advance_clock(100);
      driver.send(controller::press(second));
      driver.run_until_idle();
      CHECK(actions_on(driver) == 1);
    }
  }
}

TEST_CASE("a held key acts once, at any keyboard's delay and rate") {
  for (const auto& [delay, gap] :
       {std::pair{200, 20}, {250, 33}, {500, 33}, {500, 84}, {500, 120}, {660, 40}}) {
    for (const bool animates : {false, true}) {
      const int first_repeat = delay;  // Clang 14 cannot capture a structured binding.
      CAPTURE(first_repeat);
      ScreenDriver winning(
          board_of(record_of(Game::slide5, "start then 3 1 3 1 3 1 3 1"), animates));
      hold(winning, key::enter, delay, gap);
      CHECK(winning.app.layers().top().is_window() == animates);  // The results open by themselves.
      CHECK(winning.record().is_finished());

      ScreenDriver climbing(board_of(record_of(Game::cantstop, "start then roll:1256"), animates));
      hold(climbing, key::enter, delay, gap);
      CHECK(actions_on(climbing) == 2);
    }
  }
}

TEST_CASE("a quick, deliberate player loses no press") {
  ScreenDriver driver(board_of(record_of(Game::slide5, "start"), true));
  for (const controller::Key next : std::u32string{U'1', key::enter, U'2', key::enter}) {
    driver.send(controller::press(next));
    driver.advance_clock(5);
  }
  CHECK(actions_on(driver) == 2);
  for (int more = 0; more < 3; ++more) {
    driver.advance_clock(280);
    driver.send(controller::press(key::enter));
  }
  driver.send(controller::press(key::left));
  CHECK(actions_on(driver) == 5);
}

TEST_CASE("a double-click on a pairing climbs, and does no more") {
  ScreenDriver driver(board_of(record_of(Game::cantstop, about_to_win), false));
  const Input click = controller::pick(driver.screen.scene().cursor.value());
  driver.act(click);
  driver.advance_clock(180);
  driver.send(click);
  driver.run_until_idle();
  CHECK(actions_on(driver) == 2);
  CHECK_FALSE(driver.board().session().prompt());
}

TEST_CASE("a key during the tumble only lands the dice, and a bust waits for another") {
  Record game = record_of(Game::cantstop, "start towers=2:1,3:1,12:1");
  while (!is_between_turns(*slidestop::apply(game.history.current(), nth_roll_of(game.seed, 0)))) {
    ++game.seed;
  }
  ScreenDriver driver(game);
  driver.press(key::enter);
  CHECK(driver.screen.scene().is_moving());
  CHECK(driver.screen.panel().log.empty());
  driver.advance_clock(20);
  driver.send(controller::press(U's'));
  CHECK_FALSE(driver.screen.scene().is_moving());
  driver.advance_clock(60'000);
  CHECK(driver.screen.scene().lingers);
  driver.press(U'5');
  CHECK_FALSE(driver.screen.scene().lingers);
  CHECK(actions_on(driver) == 1);
}

TEST_CASE("a paste is text in a field, and nothing on a board") {
  const Input pasted{.kind = Input::Kind::paste, .text = "sudo du 5 \n"};
  ScreenDriver playing(record_of(Game::slide5, "start then 1"));
  playing.act(pasted);
  CHECK(playing.record().history == record_of(Game::slide5, "start then 1").history);

  ScreenDriver naming({.game = Game::slide5});
  naming.shortcut("profile");
  naming.shortcut("name");
  naming.act({.kind = Input::Kind::paste, .text = "Ada\x1b\r\nB"});
  CHECK(naming.screen.field().text() == "Ada B");
}

}  // namespace
}  // namespace slidestop::test
