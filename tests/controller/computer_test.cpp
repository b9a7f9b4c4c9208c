#include <doctest/doctest.h>

#include "support/screen_driver.hpp"

namespace slidestop::controller {

using test::ScreenDriver;

TEST_CASE("a computer is asked without the dice seed, shows its choice, and then plays it") {
  ScreenDriver game(Game::slide5, "start", "Ada,cpu:hard");
  game.type("1\n");
  const auto asked = std::get<ChooseMove>(game.effect<Think>()->question);
  CHECK(asked.level == Level::hard);
  CHECK(asked.seed != game.record().seed);
  CHECK_SHOWS(game, "Hard is thinking...");
  game.answer(Action{slide5::Move{8}});
  CHECK_SHOWS(game, "Hard chooses slot 8.");
  game.wait();
  CHECK(game.actions() == "1 8");
  game.type("u");
  CHECK(game.actions().empty());
  game.press(key::control_r);
  CHECK(game.actions() == "1 8");
}

TEST_CASE("undo cancels the thinking, and a late answer is dropped") {
  ScreenDriver game(Game::slide5, "start then 1", "Ada,cpu:hard");
  const int late = game.effect<Think>()->id;
  game.type("u");
  CHECK(game.effect<CancelThinking>());
  game.type("2\n");
  game.send(Answer{late, Action{slide5::Move{8}}});
  CHECK_SHOWS(game, "Hard is thinking...");
}

TEST_CASE("a computer waits while paused, or while a window covers the board") {
  ScreenDriver game(Game::slide5, "start", "cpu:easy,cpu:hard");
  game.type("r");
  game.answer(Action{slide5::Move{8}});
  CHECK_FALSE(game.effect<SetTimer>());
  game.type("rp");
  CHECK_FALSE(game.effect<SetTimer>());
  CHECK_SHOWS(game, "Paused");
  game.type("p+");
  CHECK(game.effect<SavePreferences>()->preferences.pace == Pace::fast);
  game.wait();
  CHECK(game.actions() == "8");
  game.type("u");
  CHECK(game.table().paused);
}

TEST_CASE("Enter skips to the end of a computer's turn, and no further") {
  ScreenDriver game(Game::cantstop, "start dice=1536", "cpu:easy,cpu:hard");
  game.type("\n");
  game.answer(Action{cantstop::Play{6, 9}});
  game.answer(Action{cantstop::Stop{}});
  game.answer(Action{cantstop::Roll{}});
  CHECK(game.actions() == "6+9 stop");
}

TEST_CASE("a computer's bust waits for a key only if a person is next") {
  for (const bool person_next : {false, true}) {
    ScreenDriver game(Game::cantstop, "start towers=2:3,12:3,3:5",
                      person_next ? "cpu:easy,Ada" : "cpu:easy,cpu:hard");
    game.answer(Action{cantstop::Roll{}});
    game.wait();
    CHECK_SHOWS(game, "Bust! Easy");
    CHECK(game.effect<SetTimer>().has_value() != person_next);
  }
}

TEST_CASE("perfect with no table offers to build one, and never starts by itself") {
  ScreenDriver game(Game::slide5, "start", "cpu:perfect,Ada");
  game.answer(Error{ErrorKind::unavailable, "no table"});
  REQUIRE(game.effect<CheckTable>());
  game.send(TableChecked{{.location = "/cache"}, {1'500'000'000, 900'000'000, 40}});
  CHECK_SHOWS(game, "about 40 seconds, 0.9 GB");
  CHECK_SHOWS(game, "1.5 GB of disk, in /cache");
  SUBCASE("Enter plays master") {
    game.type("\n");
    CHECK(std::get<ChooseMove>(game.effect<Think>()->question).level == Level::master);
  }
  SUBCASE("building shows progress, and can be stopped") {
    game.click("Build the table");
    game.send(Progressed{game.effect<Think>()->id, {0.5, 20}});
    CHECK_SHOWS(game, "About 20 seconds left.");
    game.press(key::escape);
    CHECK(game.effect<CancelThinking>());
  }
  SUBCASE("once it is built the game goes on") {
    game.click("Build the table");
    game.answer(TableBuilt{});
    game.send(TableChecked{{slide5::TableStatus::Stage::complete}, {}});
    game.type("\n");
    CHECK(std::get<ChooseMove>(game.effect<Think>()->question).level == Level::perfect);
  }
}

TEST_CASE("once every person has resigned, Enter plays out the whole game") {
  ScreenDriver game(Game::cantstop, "start then resign", "Ada,cpu:easy");
  CHECK_SHOWS(game, "Enter finish");
  game.type("\n");
  for (int turn = 0; turn < 3; ++turn) {
    game.answer(Action{cantstop::Roll{}});
    game.answer(legal_actions(game.table().position()).front());
    game.answer(Action{cantstop::Stop{}});
  }
  CHECK(game.record().history.size() == 10);
}

TEST_CASE("a score is not run together with a computer's number") {
  const ScreenDriver game(Game::slide5, "start then 1 2 1 2 1 2 1 2 1", "cpu:easy,cpu:easy");
  CHECK_SHOWS(game, "Easy 1 has 1");
}

}  // namespace slidestop::controller
