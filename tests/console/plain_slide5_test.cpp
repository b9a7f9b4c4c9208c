#include "console/child.hpp"

namespace slidestop::console {
namespace {

struct PlainSlide5 : test::ConsoleFixture {
  std::string play(std::string_view input, const std::string& position = "start",
                   const std::string& players = "Ada,Bob") const {
    return plain(Game::slide5, {"--players", players, "--position", position, "--seed", "1"},
                 input);
  }
  std::string moves() const { return saved_actions(Game::slide5); }
};

const std::string both_on_four = "start then 1 2 1 2 1 2 1 2";

}  // namespace

TEST_CASE_FIXTURE(PlainSlide5, "the diamond, both hands and the turn come before the prompt") {
  CHECK_HAS(play("3\n3\n8\n"), R"(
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
It is Bob's turn.
Choose a slot)");
}

TEST_CASE_FIXTURE(PlainSlide5, "a whole game ends with the winner's name") {
  CHECK_HAS(play("7\n4\n1\n1\n2\n0\n7\n6\n 7 \r\n2"), "\nAda wins!\n");
  CHECK(moves() == "7 4 1 1 2 10 7 6 7 2");
}

TEST_CASE_FIXTURE(PlainSlide5, "the end says where each five is") {
  CHECK_HAS(play("2\n", "start then 7 4 1 1 2 10 7 6 7"), "\nAda has five in lane 7.\nAda wins!");
  CHECK_HAS(play("9\n", "start then 7 7 10 10 9 6 5 6 4"),
            "\nAda has five in lane 4. Bob has five in lane 5. "
            "When both have five, the one who moved wins.\nBob wins!");
  CHECK_HAS(play("9\n", "start then 8 9 9 8 8 3 2 6 10 1 1 5 2"), "five on the level line.");
  CHECK_HAS(play("8\n", "start then 7 4 1 1 5 9 7 7 4 5 1 1 7 10 6 10 6 2 2 7 1"),
            "five on the upright line.");
}

TEST_CASE_FIXTURE(PlainSlide5, "a wrong entry is explained, and the board is shown again") {
  const std::string text = play("11\n\n\x1b[A\nd\n");
  CHECK_HAS(text, "'11' is not a slot: slots are 1 to 10.\n\n        5 + 6");
  CHECK(test::occurrences(text, "It is Ada's turn") == 5);
  CHECK_FALSE(test::has(text, "\x1b"));
}

TEST_CASE_FIXTURE(PlainSlide5, "the letters give help, the rules and the board in words") {
  const std::string text = play("H\nr\nb\nq\nn\n5\nQ\nY\n6\n", "start then 3 3 8");
  CHECK_HAS(text, "U or undo");
  CHECK_HAS(text, "How to win:");
  CHECK_HAS(text, "Lane 2: all empty.\nLane 3: Bob, Ada, empty, empty, empty.");
  CHECK(moves() == "3 3 8 5");
}

TEST_CASE_FIXTURE(PlainSlide5, "a penalty is announced") {
  CHECK_HAS(
      play("", "start then 10 1 3 6 9 3 4 7 10 2 6 2 7 1 6 10 4 1 2 4 2 6 2 10 1 1 6 8 4 9 5 4"),
      "Penalty! Ada has no chips left");
}

TEST_CASE_FIXTURE(PlainSlide5, "undo and redo step over the computer's answer") {
  SUBCASE("undo") {
    CHECK_HAS(play("u\n3\nu\n", "start", "Ada,cpu:easy"), "There is nothing to undo.");
    CHECK(moves().empty());
  }
  SUBCASE("redo") {
    CHECK_HAS(play("3\nu\nredo\nredo\n", "start", "Ada,cpu:easy"), "There is nothing to redo.");
    CHECK(saved_game(Game::slide5).history.size() == 2);
  }
  SUBCASE("a new move leaves nothing to redo") {
    play("3\n4\nu\nu\n5\nredo\n");
    CHECK(moves() == "5");
  }
}

TEST_CASE_FIXTURE(PlainSlide5, "a third repetition offers a draw, and the players may play on") {
  const std::string twice = "start then 1 1 1 1 1 1 1 1";
  CHECK_FALSE(test::has(play("", twice), "three times"));
  const std::string text = play("1\n1\nd\n", twice);
  CHECK(test::occurrences(text, "three times") == 2);
  CHECK_HAS(text, "It is a draw.");
  CHECK(saved_game(Game::slide5).drawn);
}

TEST_CASE_FIXTURE(PlainSlide5, "a tip is kept in the record, and a second gives every value") {
  const std::string text = play("t\nt\n", both_on_four);
  CHECK_HAS(text, "Tip: Slot 1");
  CHECK(test::occurrences(text, "\n  Slot ") == 10);
  CHECK_HAS(text, "  Slot 1: wins at once.");
  CHECK(saved_game(Game::slide5).tips == std::vector{8});
}

TEST_CASE_FIXTURE(PlainSlide5, "the coach, once turned on, questions a blunder") {
  const std::string text = play("c\n3\nw\n\n4\n7\np\n", both_on_four);
  CHECK_HAS(text, "'7' is not one of the answers.");
  CHECK(test::occurrences(text, "The coach thinks that is a blunder.") == 2);
  CHECK_HAS(text, "The coach would choose slot 1.");
  CHECK(moves() == "1 2 1 2 1 2 1 2 4");
  CHECK(storage::SettingsFile(folders, Game::slide5).load().value.coach);
}

TEST_CASE_FIXTURE(PlainSlide5, "a level as a name, and a draw too early, are explained") {
  const std::string text = play("d\n", "start", "Ada,easy");
  CHECK_HAS(text, "For the computer, use cpu:easy.");
  CHECK_HAS(text, "A draw can be called once");
}

TEST_CASE_FIXTURE(PlainSlide5, "computers alone play to the end, the same for a seed") {
  const auto game = [&] {
    const std::string text = play("", "start", "cpu:easy,cpu:random");
    return text.substr(0, text.find("To see how"));
  };
  CHECK(game() == game());
  CHECK(saved_game(Game::slide5).is_finished());
}

TEST_CASE_FIXTURE(PlainSlide5,
                  "perfect with no table offers to build one, or gives way to master") {
  const std::string text = play("n\n", both_on_four, "cpu:perfect,Bob");
  CHECK_HAS(text, "Do you want to build it now?");
  CHECK_HAS(text, "Master wins!");
  CHECK_FALSE(exists(folders.cache));
}

}  // namespace slidestop::console
