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
      CHECK_MESSAGE(count_of(output.substr(0, output.find(" wins!")), "\n") <= 8, output);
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

TEST_CASE("a turn gives its new heights, and a question only what is needed") {
  PlainDriver own(without_picture(at_board(Game::cantstop, "start towers=6:2,7:3,8:1")));
  CHECK(
      own.initial_output.ends_with("The risk of a bust is 8%.\nS: Stop and keep 6 steps\n"
                                   "Ada: roll or stop? (Enter roll, S stop, H help):\n"));
  check_contains(own.type("s"),
                 "Ada now has column 6 on 2 of 11, column 7 on 3 of 13, column 8 on 1 of 11.");

  const PlainDriver other(
      without_picture(at_board(Game::cantstop, "start towers=2:3,3:4,12:2", "cpu:hard,Bob")));
  check_contains(other.initial_output,
                 "Hard won column 2! Hard now has column 2 at the top, column 3 on 4 of 5, column "
                 "12 on 2 of 3.\n");
}

TEST_CASE("the whole board names each chip once") {
  const std::string board =
      PlainDriver(without_picture(at_board(Game::slide5, "5 5 6 10"))).type("b");
  CHECK(count_of(board.substr(0, board.find("Ada (X)")), "Ada") == 2);
  CHECK(count_of(board.substr(0, board.find("Ada (X)")), "Bob") == 2);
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
