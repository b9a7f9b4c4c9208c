#include <doctest/doctest.h>

#include "support/screen_driver.hpp"

namespace slidestop::controller {

using test::ScreenDriver;

TEST_CASE("roll, stop and resign are offered with the exact odds, which can be turned off") {
  ScreenDriver game(Game::cantstop, "start towers=6:1,7:1,8:2");
  CHECK_SHOWS(game, "Roll    8% bust (104 in 1296)");
  CHECK_SHOWS(game, "Stop    and keep 4 steps");
  CHECK_SHOWS(game, "Resign");
  game.model.preferences.odds = false;
  CHECK_FALSE(game.shows("bust"));
}

TEST_CASE("the arrows skip a pairing that cannot be played, and its number says why") {
  ScreenDriver game(Game::cantstop, "start towers=4:1,7:1,12:1 dice=1536");
  CHECK_SHOWS(game, "2) 1+5, 3+6 × no tower left");
  game.press(key::down);
  CHECK_SHOWS(game, "1 + 6 = 7");
  game.type("2");
  CHECK_SHOWS(game, "That pairing cannot be played: no tower left.");
  game.type("\n");
  CHECK(game.actions() == "7");
}

TEST_CASE("with one tower left each sum is a choice of its own") {
  ScreenDriver game(Game::cantstop, "start towers=6:2,8:1 dice=2245");
  CHECK_SHOWS(game, "1) 2+2, 4+5 → 4 (no tower for 9)");
  game.click("2) 2+2, 4+5");
  CHECK(game.actions().empty());
  game.click("2) 2+2, 4+5");
  CHECK(game.actions() == "9");
}

TEST_CASE("a bust stays until a key, which does nothing else") {
  for (const Key dismissal : {key::enter, U's', U'u', U'z'}) {
    ScreenDriver game(Game::cantstop, "start towers=2:3,12:3,3:5");
    game.type("\n");
    CHECK_FALSE(game.effect<SetTimer>());
    game.type("rr");
    CHECK_SHOWS(game, "Bust! Ada cannot play these dice.");
    game.press(dismissal);
    CHECK_SHOWS(game, "Bo's turn.");
    CHECK(game.record().history.size() == 1);
    CHECK(game.model.hint.empty());
  }
}

TEST_CASE("resigning, and stopping before any roll, ask first") {
  ScreenDriver game(Game::cantstop, "start");
  game.type("s\nx\n");
  CHECK(game.actions().empty());
  game.type("SyXY");
  game.click("Resign");
  game.click("Yes, resign");
  CHECK(game.actions() == "stop resign resign");
  CHECK_SHOWS(game, "Nobody wins");
}

TEST_CASE("a forbidden stop says why") {
  ScreenDriver game(Game::cantstop,
                    "0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,1,0,0,0,0,0 towers=7:1 variant=forced");
  game.type("s");
  CHECK_SHOWS(game, "You cannot stop: your tower on 7");
  CHECK(game.actions().empty());
}

TEST_CASE("undo is free back to the roll, and past it asks and makes the game practice") {
  ScreenDriver game(Game::cantstop, "start then roll:1536 6+9 stop");
  game.type("uu");
  CHECK(game.actions() == "roll:1536");
  game.type("un");
  CHECK_FALSE(game.record().practice);
  game.type("uy");
  CHECK(game.actions().empty());
  CHECK(game.effect<SaveGame>()->record.practice);
  game.press(key::control_r);
  CHECK(game.actions() == "roll:1536");
}

TEST_CASE("a capture and a solo win are announced") {
  ScreenDriver game(Game::cantstop, "3,5,0,0,0,0,0,0,0,0,0 towers=12:3", "Ada");
  CHECK_SHOWS(game, "Turn 1");
  game.type("s");
  CHECK_SHOWS(game, "column 12!");
  CHECK_SHOWS(game, "Ada wins in 1 turn!");
  game.type("n");
  CHECK(game.table().position() == *start_position(Game::cantstop, 1));
}

TEST_CASE("at a real table the dice are typed, and the game is practice") {
  ScreenDriver game(Game::cantstop);
  game.type("\n");
  game.press(key::up);
  game.press(key::right);
  game.type("\n\n\n17 5\n");
  CHECK_SHOWS(game, "each a number from 1");
  game.type("36\n\n2222\n");
  CHECK(game.actions() == "roll:1536 4+11 roll:2222");
  CHECK(game.record().practice);
}

}  // namespace slidestop::controller
