#include "plain/chat.hpp"

namespace slidestop::plain {

TEST_CASE("the diamond, both hands, the last move and the turn come before the question") {
  check_says(Chat(at_board(Game::slide5)).type("3|3|8"), R"(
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
  Chat chat(at_title(Game::slide5), beginning);
  CHECK(chat.opening.starts_with("Welcome to Slide-5!\n"));
  CHECK(chat.type("1|0|1|4| 1 |4|1|4|1").ends_with("\nRed has five in lane 1.\nRed wins!\n"));
  CHECK(chat.actions() == "1 10 1 4 1 4 1 4 1");
  CHECK(chat.conversation.is_done());
  CHECK(chat.conversation.status() == 0);
}

TEST_CASE("starting and leaving at once does not hide the last game") {
  Record unfinished = test::record_of(Game::slide5, "start then 3");
  unfinished.id = 1;
  Chat chat(at_title(Game::slide5), beginning, {unfinished});
  check_says(chat.opening, "You have an unfinished game.");
  check_says(chat.type("menu|continue"), "It is Ben's turn.");
  CHECK(chat.services.games.size() == 1);
  check_says(chat.conversation.farewell(), "The game is saved.");
  check_omits(Chat(at_title(Game::slide5), beginning).type("q|y"), "is saved");
}

TEST_CASE("a game that the flags have opened is kept, even if nobody moves") {
  Chat chat(at_board(Game::slide5, "start then 3"), {.keeps_game = true});
  CHECK(chat.actions() == "3");
  check_says(chat.conversation.farewell(), "The game is saved.");
}

TEST_CASE("a wrong entry gets its reason and the question, and not the board again") {
  Chat chat(at_board(Game::slide5, "start", "Ada,easy"));
  check_says(chat.opening, "For the computer, use cpu:easy.");
  CHECK(chat.type("11").starts_with("'11' is not a slot: slots are 1 to 10.\nChoose a slot"));
  check_omits(chat.type("|\x1b[A|{}|\xff"), "\x1b");
  check_says(chat.type("d"), "A draw can be called once");
  chat.conversation.hear({.text = {}, .too_long = true});
  check_says(chat.conversation.speak(), "That line is too long.");
  check_says(chat.type("look"), "5 + 6");
  CHECK(chat.actions().empty());
}

TEST_CASE("the letters give help, the rules and the board in words, on any keyboard") {
  Chat chat(at_board(Game::slide5, "start then 3 3 8"));
  check_says(chat.type("H"), "U or undo");
  check_says(chat.type("к"), "How to win:");
  check_says(chat.type("b"), "Lane 3: Bob, Ada, empty, empty, empty.");
  check_says(chat.type("q|n|5|Q|Y"), "The game is saved.");
  CHECK(chat.conversation.is_done());
  CHECK(chat.actions() == "3 3 8 5");
}

TEST_CASE("a penalty is announced") {
  const auto* const out_of_chips =
      "start then 10 1 3 6 9 3 4 7 10 2 6 2 7 1 6 10 4 1 2 4 2 6 2 10 1 1 6 8 4 9 5 4";
  check_says(Chat(at_board(Game::slide5, out_of_chips)).opening, "Penalty! Ada has no chips left");
}

TEST_CASE("undo and redo step over the computer's answer") {
  Chat chat(at_board(Game::slide5, "start", "Ada,cpu:easy"));
  check_says(chat.type("u|3|u"), "There is nothing to undo.");
  CHECK(chat.actions().empty());
  check_says(chat.type("redo|\x12"), "There is nothing to redo.");
  CHECK(chat.record().history.size() == 2);
}

TEST_CASE("a third repetition offers a draw, and the players may play on") {
  for (const std::string answer : {"d", "Draw", "y"}) {
    Chat chat(at_board(Game::slide5, "start then 1 1 1 1 1 1 1 1"));
    check_omits(chat.opening, "three times");
    const std::string said = chat.type("1|n|1|" + answer);
    CHECK(times(said, "three times") == 2);
    check_says(said, "It is a draw.");
    CHECK(chat.services.games.at(0).drawn);
  }
}

TEST_CASE("a tip is kept in the record, and each one after it gives every value") {
  Chat chat(at_board(Game::slide5, both_on_four));
  check_says(chat.type("t"), "Tip: Slot 1");
  for (int again = 0; again < 2; ++again) {
    const std::string said = chat.type("t");
    check_says(said, "  Slot 1: wins at once.");
    CHECK(times(said, "Slot ") >= 10);
  }
  CHECK(chat.services.games.at(0).tips == std::vector{8});
}

TEST_CASE("the coach, once turned on, questions a blunder") {
  app::Launch launch = at_board(Game::slide5, both_on_four);
  SUBCASE("for everyone") {}
  SUBCASE("for someone who had turned it off") {
    launch.household.profiles = {{.name = "Ada", .coach = false}};
  }
  Chat chat(launch);
  const std::string said = chat.type("c|3|w||4|7|p");
  CHECK(times(said, "The coach says") == 2);
  check_says(said, "Slot 3 looks like a big mistake.");
  check_says(said, "'7' is not one of the answers");
  CHECK(chat.actions() == "1 2 1 2 1 2 1 2 4");
  CHECK(chat.services.settings.coach == launch.household.profiles.empty());
}

TEST_CASE("whoever plays a computer switches only their own coach") {
  app::Launch launch = at_board(Game::slide5, "start", "Ada,cpu:easy");
  launch.household.profiles = {{"Ada"}, {"Bob"}};
  Chat chat(launch);
  chat.type("c");
  CHECK(chat.app.preferences().profile().coach.value_or(false));
  CHECK_FALSE(chat.app.preferences().settings().coach);
}

TEST_CASE("computers alone play to the end, the same for a seed") {
  const app::Launch launch = at_board(Game::slide5, "start", "cpu:easy,cpu:random");
  const Chat chat(launch);
  CHECK(chat.services.games.at(0).is_finished());
  CHECK(chat.opening == Chat(launch).opening);
}

TEST_CASE("perfect with no table offers to build one, or gives way to master") {
  Chat chat(at_board(Game::slide5, both_on_four, "cpu:perfect,Bob"));
  check_says(chat.opening, "Build the table");
  check_says(chat.type("no"), "Master wins!");
}

TEST_CASE("when saving fails there is one warning, and nobody is told that the game is saved") {
  Chat chat(at_board(Game::slide5));
  chat.type("1");
  CHECK(chat.conversation.speak().empty());
  chat.app.library().report_saving(failure(ErrorKind::unavailable, verbatim("the disk is full")));
  check_says(chat.conversation.speak(), "the disk is full.\nChoose a slot");
  check_omits(chat.type("2|1"), "disk");
  CHECK(chat.conversation.farewell().empty());
}

TEST_CASE("on a terminal the answer is typed beside the question, and long lines are wrapped") {
  Chat chat(at_board(Game::slide5), {true, true});
  CHECK(chat.opening.ends_with("Q quit): "));
  const std::string rules = chat.type("r");
  for (const std::string_view line : split(rules, '\n')) CHECK(line.size() < 80);
  CHECK(chat.conversation.farewell() == "\n");
}

}  // namespace slidestop::plain
