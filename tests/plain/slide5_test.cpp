#include "plain_driver.hpp"

namespace slidestop::plain {

TEST_CASE("the diamond, both hands, the last move and the turn come before the question") {
  check_contains(PlainDriver(at_board(Game::slide5)).type("3|3|8"), R"(
        5 + 6
         / \
      4 +   + 7
       / \ / \
    3 +   +   + 8
     / \ / \ / \
  2 + O +   + X + 9
   / \ / \ / \ / \
1 +   + X +   +   + 10
 / \ / \ / \ / \ / \
+   +   +   +   +   +
 \ / \ / \ / \ / \ /
  +   +   +   +   +
   \ / \ / \ / \ /
    +   +   +   +
     \ / \ / \ /
      +   +   +
       \ / \ /
        +   +
         \ /
          +
Ada (X) has 14 chips. Bob (O) has 15 chips.
Ada: slot 8.
It is Bob's turn.
Choose a slot)");
}

TEST_CASE("Slide-5 starts at once, and through a pipe its end is the program's") {
  PlainDriver driver(at_title(Game::slide5), starts_game);
  CHECK(driver.initial_output.starts_with("Welcome to Slide-5!\n"));
  check_contains(driver.type("1|0|1|4| 1 |4|1|4|1"),
                 "\nRed has five in lane 1.\nRed wins!\nPlace 1: Red (10 chips pushed).\n");
  CHECK(driver.actions() == "1 10 1 4 1 4 1 4 1");
  CHECK(driver.conversation.is_done());
  CHECK(driver.conversation.status() == 0);
}

TEST_CASE("starting and leaving at once does not hide the last game") {
  Record unfinished = test::record_of(Game::slide5, "start then 3");
  unfinished.id = 1;
  PlainDriver driver(at_title(Game::slide5), starts_game, {unfinished});
  check_contains(driver.initial_output, "You have an unfinished game.");
  check_contains(driver.type("menu|continue"), "It is Ben's turn.");
  CHECK(driver.services.games.size() == 1);
  check_contains(driver.conversation.shut_down(), "The game is saved.");
  check_omits(PlainDriver(at_title(Game::slide5), starts_game).type("q|y"), "is saved");
}

TEST_CASE("a game that the flags have opened is kept, even if nobody moves") {
  PlainDriver driver(at_board(Game::slide5, "start then 3"), {.saves_initial_game = true});
  CHECK(driver.actions() == "3");
  check_contains(driver.conversation.shut_down(), "The game is saved.");
}

TEST_CASE("a wrong entry gets its reason, the board and the question") {
  PlainDriver driver(at_board(Game::slide5, "start", "Ada,easy"));
  check_contains(driver.initial_output, "For the computer, use cpu:easy.");
  const std::string refusal = driver.type("11");
  CHECK(refusal.starts_with("'11' is not a slot: slots are 1 to 10.\n"));
  check_contains(refusal, "5 + 6");
  check_contains(refusal, "\nChoose a slot");
  check_omits(driver.type("|\x1b[A|{}|\xff"), "\x1b");
  check_contains(driver.type("d"), "A draw can be called once");
  driver.conversation.handle_line({.text = {}, .too_long = true});
  check_contains(driver.conversation.take_output(), "That line is too long.");
  check_contains(driver.type("look"), "5 + 6");
  CHECK(driver.actions().empty());
}

TEST_CASE("the letters give help, the rules and the board in words, on any keyboard") {
  PlainDriver driver(at_board(Game::slide5, "start then 3 3 8"));
  check_contains(driver.type("H"), "U or undo");
  check_contains(driver.type("к"), "How to win:");
  check_contains(driver.type("b"), "Lane 3: Bob, Ada, empty, empty, empty.");
  check_contains(driver.type("q|n|5|Q|Y"), "The game is saved.");
  CHECK(driver.conversation.is_done());
  CHECK(driver.actions() == "3 3 8 5");
}

TEST_CASE("a penalty is announced") {
  const auto* const out_of_chips =
      "start then 10 1 3 6 9 3 4 7 10 2 6 2 7 1 6 10 4 1 2 4 2 6 2 10 1 1 6 8 4 9 5 4";
  check_contains(PlainDriver(at_board(Game::slide5, out_of_chips)).initial_output,
                 "Penalty! Ada has no chips left");
}

TEST_CASE("undo and redo step over the computer's answer") {
  PlainDriver driver(at_board(Game::slide5, "start", "Ada,cpu:easy"));
  check_contains(driver.type("u|3|u"), "There is nothing to undo.");
  CHECK(driver.actions().empty());
  check_contains(driver.type("redo|\x12"), "There is nothing to redo.");
  CHECK(driver.record().history.size() == 2);
}

TEST_CASE("a third repetition offers a draw, and the players may play on") {
  for (const std::string answer : {"d", "Draw", "y"}) {
    PlainDriver driver(at_board(Game::slide5, "start then 1 1 1 1 1 1 1 1"));
    check_omits(driver.initial_output, "three times");
    const std::string output = driver.type("1|n|1|" + answer);
    CHECK(count_of(output, "three times") == 2);
    check_contains(output, "It is a draw.");
    CHECK(driver.services.games.at(0).drawn);
  }
}

TEST_CASE("a tip is kept in the record, and each one after it gives every value") {
  PlainDriver driver(at_board(Game::slide5, both_on_four));
  check_contains(driver.type("t"), "Tip: Slot 1");
  for (int again = 0; again < 2; ++again) {
    const std::string output = driver.type("t");
    check_contains(output, "  Slot 1: wins at once.");
    CHECK(count_of(output, "Slot ") >= 10);
  }
  CHECK(driver.services.games.at(0).tips == std::vector{8});
}

TEST_CASE("the coach, once turned on, questions a blunder") {
  app::Launch launch = at_board(Game::slide5, both_on_four);
  SUBCASE("for everyone") {}
  SUBCASE("for someone who had turned it off") {
    launch.household = test::household_of({"Ada"});
    launch.household.profiles.front().coach = false;
  }
  PlainDriver driver(launch);
  const std::string output = driver.type("c|3|w||4|7|p");
  CHECK(count_of(output, "The coach says") == 2);
  check_contains(output, "Slot 3 looks like a big mistake.");
  check_contains(output, "'7' is not one of the answers");
  CHECK(driver.actions() == "1 2 1 2 1 2 1 2 4");
  CHECK(driver.services.settings.coach == launch.household.profiles.empty());
}

TEST_CASE("whoever plays a computer switches only their own coach") {
  app::Launch launch = at_board(Game::slide5, "start", "Ada,cpu:easy");
  launch.household = test::household_of({"Ada", "Bob"});
  PlainDriver driver(launch);
  driver.type("c");
  CHECK(driver.app.preferences().profile().coach.value_or(false));
  CHECK_FALSE(driver.app.preferences().settings().coach);
}

TEST_CASE("computers alone play to the end, the same for a seed") {
  const app::Launch launch = at_board(Game::slide5, "start", "cpu:easy,cpu:random");
  const PlainDriver driver(launch);
  CHECK(driver.services.games.at(0).is_finished());
  CHECK(driver.initial_output == PlainDriver(launch).initial_output);
}

TEST_CASE("perfect with no table offers to build one, or gives way to master") {
  PlainDriver driver(at_board(Game::slide5, both_on_four, "cpu:perfect,Bob"));
  check_contains(driver.initial_output, "Build the table");
  check_contains(driver.type("no"), "Master wins!");
}

TEST_CASE("when saving fails there is one warning, and nobody is told that the game is saved") {
  PlainDriver driver(at_board(Game::slide5));
  driver.type("1");
  CHECK(driver.conversation.take_output().empty());
  driver.app.library().report_saving(failure(ErrorKind::unavailable, verbatim("the disk is full")));
  check_contains(driver.conversation.take_output(), "the disk is full.\nChoose a slot");
  check_omits(driver.type("2|1"), "disk");
  CHECK(driver.conversation.shut_down().empty());
}

TEST_CASE("on a terminal the answer is typed beside the question, and long lines are wrapped") {
  PlainDriver driver(at_board(Game::slide5), {true, true});
  CHECK(driver.initial_output.ends_with("Q quit): "));
  const std::string rules = driver.type("r");
  for (const std::string_view line : split(rules, '\n')) CHECK(line.size() < 80);
  CHECK(driver.conversation.shut_down() == "\n");
}

}  // namespace slidestop::plain
