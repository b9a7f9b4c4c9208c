#include <doctest/doctest.h>

#include "support/screen_driver.hpp"

namespace slidestop::controller {
namespace {

using test::ScreenDriver;

Judgement slot_judged(int slot, Grade grade, int action_index = 0) {
  return {action_index, action_index % 2, slide5::Move{slot}, slide5::Move{7}, 0.3,
          grade,        "Slot 7 blocks."};
}

ScreenDriver reviewed_game() {
  ScreenDriver game(Game::slide5, "start then 7 4 1 1 2 10 7 6 7 2");
  game.type("v");
  game.send(Progressed{game.effect<Think>()->id, {0.4}});
  game.press(key::down);
  CHECK_SHOWS(game, "step 0 of 10");
  CHECK_SHOWS(game, "40%");
  game.answer(Review{.values = std::vector(11, std::vector{0.5, 0.5}),
                     .decisions = {slot_judged(7, Grade::best), slot_judged(1, Grade::mistake, 3),
                                   slot_judged(2, Grade::blunder, 9)}});
  return game;
}

}  // namespace

TEST_CASE("a tip marks the best move and is kept in the record, and a second shows every value") {
  ScreenDriver game(Game::slide5, "start then 1");
  game.type("t");
  game.answer(Tip{{{slide5::Move{7}, 1, Proof{Proof::Outcome::win, 5}}, {slide5::Move{2}, 0.4}},
                  "Slot 7 wins."});
  CHECK(game.effect<SaveGame>()->record.tips == std::vector{1});
  CHECK_SHOWS(game, "Tip! Slot 7 wins.");
  CHECK(game.table().slot == 7);
  game.type("t");
  CHECK_SHOWS(game, "7: win in 3");
  CHECK_SHOWS(game, "2: ~40%");
}

TEST_CASE("the coach lets a fair move by, and holds a bad one") {
  ScreenDriver game(Game::slide5, "start");
  game.model.preferences.coach = true;
  game.type("1\n");
  game.answer(slot_judged(1, Grade::inaccuracy));
  game.type("2\n");
  game.answer(slot_judged(2, Grade::blunder));
  REQUIRE(game.actions() == "1");
  SUBCASE("think again") {
    game.type("\n");
    CHECK_SHOWS(game, "Bo's turn.");
  }
  SUBCASE("see why") {
    game.click("See why");
    CHECK_SHOWS(game, "Slot 7 blocks.");
  }
  SUBCASE("play it anyway") {
    game.click("Play it anyway");
    CHECK(game.actions() == "1 2");
  }
}

TEST_CASE("a move that the coach is checking is withdrawn by anything else the player does") {
  for (const Key other : {U'5', key::escape, U'r', U'q'}) {
    ScreenDriver game(Game::slide5, "start");
    game.model.preferences.coach = true;
    game.type("1\n");
    const int id = game.effect<Think>()->id;
    game.press(other);
    game.send(Answer{id, slot_judged(1, Grade::best)});
    CHECK(game.actions().empty());
    CHECK_FALSE(game.table().held);
  }
}

TEST_CASE("a review jumps between turning points, and keeps the answer back") {
  ScreenDriver game = reviewed_game();
  game.press(key::down, 2);
  CHECK_SHOWS(game, "Bo picks slot 2: a blunder");
  game.press(key::up);
  CHECK_SHOWS(game, "Bo picks slot 1: a mistake.");
  CHECK_FALSE(game.shows("Slot 7 blocks."));
  game.type("a");
  CHECK_SHOWS(game, "Slot 7 blocks.");
}

TEST_CASE("trying again from a review saves nothing, and returns to the review") {
  ScreenDriver game = reviewed_game();
  game.press(key::down);
  game.type("\n2\n");
  game.answer(slot_judged(2, Grade::mistake));
  CHECK_SHOWS(game, "Slot 2 is not it.");
  game.type("7\n");
  game.answer(slot_judged(7, Grade::best));
  CHECK_FALSE(game.effect<SaveGame>());
  CHECK_SHOWS(game, "Yes! Slot 7");
  game.type("\n");
  CHECK_SHOWS(game, "Review: step 3 of 10");
}

TEST_CASE("play branches from a replay into a new practice game") {
  ScreenDriver game(Game::slide5, "start then 1 2 3");
  game.press(key::escape);
  game.click("Replay this game");
  game.press(key::end);
  game.press(key::left);
  game.type("p");
  CHECK(std::holds_alternative<BeginSaving>(game.effects.front()));
  CHECK(game.actions() == "1 2");
  CHECK(game.record().practice);
}

TEST_CASE("Tab passes over a computer's slips") {
  ScreenDriver game = reviewed_game();
  auto& replay = std::get<Replay>(game.model.layers.back());
  replay.record.seats[1].computer = Level::easy;
  replay.review->decisions = {slot_judged(1, Grade::mistake, 3), slot_judged(2, Grade::mistake, 4),
                              slot_judged(2, Grade::blunder, 9)};
  game.press(key::tab);
  CHECK_SHOWS(game, "step 4 of 10");
  game.press(key::tab);
  CHECK_SHOWS(game, "There is no slip of yours after this.");
}

TEST_CASE("the coach's question leaves the whole board in sight") {
  const auto board_of = [](const ScreenDriver& game, view::Rect board) {
    const view::Canvas canvas = game.canvas();
    std::vector<view::Cell> cells;
    for (int y = board.y; y < board.bottom(); ++y) {
      for (int x = board.x; x < board.right(); ++x) cells.push_back(canvas.at(x, y));
    }
    return cells;
  };
  for (const Game which : {Game::slide5, Game::cantstop}) {
    const bool is_slide5 = which == Game::slide5;
    const view::Rect board = is_slide5 ? view::Rect{0, 1, 49, 22} : view::Rect{0, 1, 80, 14};
    ScreenDriver game(which, is_slide5 ? "start then 1 2" : "start towers=6:3,7:2,8:4");
    game.model.preferences.coach = true;
    const auto before = board_of(game, board);
    game.type("\n");
    const Action played = std::get<JudgeAction>(game.effect<Think>()->question).action;
    game.answer(Judgement{.played = played, .best = played, .grade = Grade::blunder});
    CHECK_SHOWS(game, "Play it anyway");
    CHECK((board_of(game, board) == before));
  }
}

}  // namespace slidestop::controller
