#include <doctest/doctest.h>

#include "controller/lessons.hpp"
#include "rules/text.hpp"
#include "support/screen_driver.hpp"

namespace slidestop::controller {
namespace {

using test::ScreenDriver;

/// Does what the lesson points at, as a learner would.
void follow_lesson_step(ScreenDriver& game) {
  if (game.table().is_computers_turn()) return game.wait();
  const auto is_on_mark = [&] {
    const Table& table = game.table();
    if (!table.note.marked) return true;
    if (game.model.game == Game::slide5)
      return table.note.marked == Action{slide5::Move{table.slot}};
    const auto options = options_of(std::get<cantstop::State>(table.position()));
    return table.note.marked == Action{*options[table.option].action};
  };
  for (int presses = 0; !is_on_mark(); ++presses) {
    REQUIRE(presses < slide5::slot_count);
    game.press(key::right);
  }
  game.type("\n");
}

ScreenDriver with_puzzles(Game which, std::vector<Puzzle> puzzles) {
  ScreenDriver game(which);
  game.click("Puzzles");
  REQUIRE(game.effect<LoadPuzzles>());
  game.send(PuzzlesLoaded{std::move(puzzles), game.model.today});
  return game;
}

Puzzle slide5_puzzle(std::string id, std::string_view position, int answer, int moves) {
  return {.id = std::move(id),
          .position = *parse_position(Game::slide5, position),
          .answer = slide5::Move{answer},
          .moves = moves};
}

}  // namespace

TEST_CASE("every lesson can be finished, and all that it says fits the smallest screen") {
  for (const Game which : {Game::slide5, Game::cantstop}) {
    ScreenDriver game(which);
    game.click("Learn to play");
    game.type("\n");
    for (const Lesson& lesson : lessons_of(which)) {
      CHECK_SHOWS(game, lesson.title);
      for (const LessonStep& step : lesson.steps) {
        CHECK_SHOWS(game, wrap(step.says, which == Game::slide5 ? 29 : 23).back());
        follow_lesson_step(game);
      }
      CHECK_SHOWS(game, words(lesson.ending).back());
      CHECK(game.effect<SaveAchievement>()->id.ends_with(lesson.id));
      CHECK_FALSE(game.effect<SaveGame>());
      game.type("\n");
    }
    CHECK(game.model.achievements.size() == 8);
    CHECK_SHOWS(game, "✓ done");
  }
}

TEST_CASE("a lesson waits for the right move, and can be skipped or repeated") {
  ScreenDriver game(Game::slide5);
  game.model.is_newcomer = true;
  game.click("New? Start here!");
  game.type("\n\n");
  CHECK_SHOWS(game, "In this lesson, choose slot 3.");
  game.type("n3\na");
  CHECK_SHOWS(game, "Lesson 2 of 8");
  CHECK(game.actions().empty());
}

TEST_CASE("a puzzle takes only a winning move, the computer answers, and progress is kept") {
  ScreenDriver game =
      with_puzzles(Game::slide5, {slide5_puzzle("a", "...../xxx../...../...../..... x", 2, 2),
                                  slide5_puzzle("b", "...../xxxx./...../...../..... x", 2, 1)});
  game.type("\n1\n");
  CHECK_SHOWS(game, "Slot 1 is not it.");
  game.type("2\n");
  game.answer(Action{slide5::Move{4}});
  game.wait();
  CHECK_SHOWS(game, "Win in 1 move.");
  const Tip proofs{{{slide5::Move{2}, 1, Proof{Proof::Outcome::win, 1}},
                    {slide5::Move{3}, 1, Proof{Proof::Outcome::win, 3}}},
                   ""};
  game.type("3\n");
  game.answer(proofs);
  CHECK_SHOWS(game, "Slot 3 is not it.");
  game.type("2\n");
  game.answer(proofs);
  CHECK(game.effect<SaveAchievement>()->id == "puzzle-a");
  game.type("\n");
  CHECK_SHOWS(game, "Puzzle 2 of 2");
  game.press(key::escape);
  CHECK_SHOWS(game, "1 of 2 solved");
}

TEST_CASE("a defence puzzle ends with the one saving move") {
  Puzzle puzzle = slide5_puzzle("a", "...../oooo./...../...../..... x", 2, 1);
  puzzle.task = Puzzle::Task::defend;
  ScreenDriver game = with_puzzles(Game::slide5, {puzzle});
  game.type("\n");
  CHECK_SHOWS(game, "in danger!");
  game.type("5\n");
  CHECK(game.table().note.text.starts_with("Slot 5 is not it: Blue would make five with slot 2."));
  game.type("2\n");
  game.answer(Tip{{{puzzle.answer}}, "It blocks."});
  CHECK_SHOWS(game, "Solved! It blocks.");
  CHECK_FALSE(game.model.pending);
}

TEST_CASE("a roll-or-stop puzzle is explained once it is solved") {
  const Action roll = cantstop::Roll{};
  ScreenDriver game = with_puzzles(
      Game::cantstop, {{.id = "a",
                        .task = Puzzle::Task::roll_or_stop,
                        .position = *parse_position(Game::cantstop, "start towers=7:1"),
                        .answer = roll}});
  game.click("Today's puzzle");
  game.type("s");
  CHECK_SHOWS(game, "Stop is not it.");
  game.type("\n");
  game.answer(Tip{{{roll, 0.6}, {cantstop::Stop{}, 0.5}}, "No risk."});
  CHECK_SHOWS(game, "60 games in");
  CHECK_SHOWS(game, "Solved! No risk.");
  CHECK(game.model.achievements == std::set<std::string>{"daily-2031-03-14", "puzzle-a"});
  game.type("\n");
  CHECK_SHOWS(game, "Today's solo game");
}

TEST_CASE("the daily dice depend on the date alone, and only the first go counts") {
  const auto daily = [](const std::string& date, std::uint64_t seed, bool played) {
    ScreenDriver game = with_puzzles(Game::cantstop, {});
    game.send(PuzzlesLoaded{{}, date});
    game.model.next_seed = seed;
    if (played) game.model.achievements = {"daily-dice-" + date};
    game.click("Today's solo game");
    return game.record();
  };
  CHECK(daily("2031-03-14", 1, false) == daily("2031-03-14", 2, false));
  CHECK(daily("2031-03-14", 1, false).seed != daily("2031-03-15", 1, false).seed);
  CHECK_FALSE(daily("2031-03-14", 1, false).practice);
  CHECK(daily("2031-03-14", 1, true).practice);
}

}  // namespace slidestop::controller
