// The plain front end with no pictures, as used with a screen reader.

#include <fmt/format.h>

#include "plain_driver.hpp"

namespace slidestop::plain {
namespace {

void check_has_no_drawing(const std::string& output) {
  for (const char* drawing : {"/ \\", "    ", "\n\n", "Top square", "#"})
    check_omits(output, drawing);
}

/// Something that a beginner might answer.
std::string any_answer(const Position& position, Random& random) {
  const auto choices = choices_of(position);
  if (!is_roll(choices.front())) {
    return fmt::to_string(1 + random.below(static_cast<int>(choices.size())));
  }
  const bool wins =
      installed_games().at(position.index()).tutor.is_doubtful(position, choices.front());
  return wins || (!is_between_turns(position) && random.below(3) == 0) ? "s" : "";
}

}  // namespace

TEST_CASE("a move and its answer take at most eight lines, all through a game") {
  Random random(3);
  for (const app::Launch& launch :
       {at_board(Game::slide5, "start", "Ada,cpu:mouse"), at_board(Game::slide5),
        at_board(Game::cantstop),
        at_board(Game::cantstop, "start players=4", "Ada,cpu:mouse,cpu:bunny,cpu:easy")}) {
    PlainDriver driver(without_picture(launch));
    check_has_no_drawing(driver.initial_output);
    while (!driver.conversation.is_done()) {
      const std::string output = driver.type(any_answer(driver.record().history.current(), random));
      CHECK_MESSAGE(count_of(output, "\n") <= 8, output);
      check_has_no_drawing(output);
    }
    CHECK(driver.record().is_finished());
  }
}

TEST_CASE("a push is told, with the lane as it then is") {
  PlainDriver driver(without_picture(at_board(Game::slide5)));
  check_contains(driver.type("3|3"), "It pushed 1 chip. Lane 3: Bob, Ada, empty, empty, empty.\n");
  check_contains(driver.type("3|3|3|3"),
                 "dropped out, and Ada got it back. Lane 3: Bob, Ada, Bob, Ada, Bob.\n");
}

TEST_CASE("one lane or column can be asked for") {
  PlainDriver slide(without_picture(at_board(Game::slide5, "start then 3 3 1")));
  for (const char* asked : {"lane 3", "B 3", "b3", "board  3"}) {
    CHECK(slide.type(asked).starts_with(
        "Lane 3: Bob, Ada, empty, empty, empty. Slot 3 pushes 2 chips along.\nChoose"));
  }
  check_contains(slide.type("lane across"), "to the right: Ada, empty, empty, empty, empty.");
  check_contains(slide.type("lane 11"), "Ask for a lane from 1 to 10");

  PlainDriver climb(
      without_picture(at_board(Game::cantstop, "start then roll:3434 7+7 stop roll:1616 7+7")));
  CHECK(climb.type("column 7")
            .starts_with("Column 7 has 13 squares. Ada is on 2. A tower is on 2.\nBob: roll"));
  check_contains(climb.type("column"), "Ask for a column from 2 to 12.");
}

TEST_CASE("a board that is not the empty one is described before the first question") {
  check_omits(PlainDriver(without_picture(at_board(Game::slide5))).initial_output, "empty");
  check_contains(
      PlainDriver(without_picture(at_board(Game::slide5, "start then 3"))).initial_output,
      "Lane 3: Ada, empty");
  check_contains(PlainDriver(at_title(Game::slide5)).type("puzzle|"), "Lane ");
}

TEST_CASE("no page has a drawing, and a table is read with its headings") {
  for (const Game game : all_games) {
    check_has_no_drawing(PlainDriver(at_title(game)).type("rules|badges|h"));
  }
  PlainDriver driver(without_picture(at_board(Game::slide5, both_on_four)), at_keyboard);
  check_contains(driver.type("1|stats"), "Head to head:\n  Bob: Played 1, Won 1");
}

}  // namespace slidestop::plain
