#include <doctest/doctest.h>

#include "support/screen_driver.hpp"

namespace slidestop::controller {

using test::ScreenDriver;

TEST_CASE("arrows and digits choose a slot, and Enter or Space drops the chip") {
  ScreenDriver game(Game::slide5, "start");
  game.press(key::right);
  game.type("\n10 0\n");
  game.press(key::right);
  game.press(key::up);
  game.type("\n");
  CHECK(game.actions() == "4 10 10 2");
  CHECK(game.effect<SaveGame>()->record == game.record());
  CHECK_SHOWS(game, "Bo played slot 2.");
  CHECK_SHOWS(game, "Ada's turn.");
}

TEST_CASE("one click chooses a slot, and a second drops the chip") {
  ScreenDriver game(Game::slide5, "start");
  game.click("9");
  CHECK_SHOWS(game, "Slot 9 pushes nothing.");
  game.click("9");
  CHECK(game.actions() == "9");
}

TEST_CASE("a click on the board chooses the lane whose slot is on that side") {
  const ScreenDriver game(Game::slide5, "start");
  CHECK(game.canvas().hotspot_at(16, 12) == Hotspot{Pick{2}});
  CHECK(game.canvas().hotspot_at(32, 12) == Hotspot{Pick{9}});
}

TEST_CASE("a key that does nothing says what would work") {
  ScreenDriver game(Game::slide5, "start");
  game.type("z");
  CHECK_SHOWS(game,
              "That key does nothing here. Press ←→ to choose a slot, or Enter to drop it in.");
  game.type("1");
  CHECK_FALSE(game.shows("does nothing"));
}

TEST_CASE("a penalty is announced, with whose chip it is and why") {
  const ScreenDriver game(
      Game::slide5,
      "start then 10 1 3 6 9 3 4 7 10 2 6 2 7 1 6 10 4 1 2 4 2 6 2 10 1 1 6 8 4 9 5 4");
  CHECK_SHOWS(game, "Penalty! Ada has no chips");
  CHECK_SHOWS(game, "Bo's.");
}

TEST_CASE("a key finishes an animation and still counts, and then the loop may sleep") {
  ScreenDriver game(Game::slide5, "start");
  game.model.preferences.animation = true;
  game.type("\n");
  CHECK(game.table().animation.is_running());
  game.type("7");
  CHECK_FALSE(game.effect<SetTimer>());
  game.type("\n");
  int frames = 0;
  for (; game.effect<SetTimer>(); ++frames) game.wait();
  CHECK(frames == 12);
  CHECK(game.actions() == "3 7");
}

TEST_CASE("undo and redo, until another move takes a new path") {
  ScreenDriver game(Game::slide5, "start then 1 2 3");
  game.type("UU");
  CHECK(game.effect<SaveGame>()->record.history.size() == 1);
  game.press(key::control_r);
  CHECK(game.actions() == "1 2");
  game.type("9\n");
  game.press(key::control_r);
  CHECK(game.actions() == "1 2 9");
  CHECK_SHOWS(game, "nothing to redo");
  CHECK_FALSE(game.record().practice);
}

TEST_CASE("a game at its limit of actions says so, and stays as it is") {
  std::string line = "...../...../xoxox/...../..... o then";
  for (int move = 0; move < max_actions; ++move) line += " 3";
  ScreenDriver game(Game::slide5, line);
  game.type("\n");
  CHECK_SHOWS(game, "A game holds at most 100000 actions.");
  CHECK_FALSE(game.effect<SaveGame>());
}

TEST_CASE("a rematch changes who goes first and keeps the score") {
  ScreenDriver game(Game::slide5, "start then 7 4 1 1 2 10 7 6 7");
  game.type("2\n");
  CHECK_SHOWS(game, "Ada wins");
  game.type("\n\n");
  CHECK(game.effect<BeginSaving>());
  CHECK_SHOWS(game, "Bo's turn.");
  CHECK_SHOWS(game, "Score: Bo 0, Ada 1");
  game.type("1\n2\n1\n2\n1\n2\n1\n2\n1\n");
  CHECK_SHOWS(game, "Score: Bo 1, Ada 1");
}

TEST_CASE("with five for both, the screen says why the mover wins") {
  ScreenDriver game(Game::slide5, "start then 7 7 10 10 9 6 5 6 4");
  CHECK_FALSE(game.shows("When both have five"));
  game.type("9\n");
  CHECK_SHOWS(game, "When both have five");
  CHECK_SHOWS(game, "Bo wins");
}

TEST_CASE("a third repetition offers a draw, and the players may play on") {
  ScreenDriver game(Game::slide5, "...../...../xoxox/...../..... o then 3 3 3");
  game.type("3\n");
  CHECK_SHOWS(game, "Call it a draw?");
  game.type("n");
  game.type("\n");
  CHECK_SHOWS(game, "Press D");
  game.type("dy");
  CHECK(game.effect<SaveGame>()->record.drawn);
  CHECK_SHOWS(game, "It is a draw");
  game.type("u");
  CHECK(game.actions() == "3 3 3 3 3");
  CHECK_FALSE(game.record().drawn);
}

}  // namespace slidestop::controller
