#include "console/child.hpp"

namespace slidestop::console {
namespace {

struct PlainCantStop : test::ConsoleFixture {
  std::string play(std::string_view input, const std::string& position = "start",
                   const std::string& players = "Ada,Bob") const {
    return plain(Game::cantstop, {"--players", players, "--position", position, "--typed-dice"},
                 input);
  }
  std::string actions() const { return saved_actions(Game::cantstop); }
};

}  // namespace

TEST_CASE_FIXTURE(PlainCantStop, "it asks for names until an empty line, and then to roll") {
  const std::string text =
      plain(Game::cantstop, {"--seed", "1"}, "Ada\nAda\n\x1b[2J\n小明\ncpu:easy\n\n\n");
  CHECK_HAS(text, "Ada is playing already");
  CHECK_HAS(text, "has a control character");
  CHECK_HAS(text, "\nAda (red)        .   .");
  CHECK_HAS(text, "\n小明 (yellow)    .   .");
  CHECK_HAS(text, "Ada: roll, stop or resign?");
  const Record record = saved_game(Game::cantstop);
  CHECK(names_of(record.seats) == std::vector<std::string>{"Ada", "小明", "Easy"});
  CHECK(record.history.actions() == std::vector<Action>{cantstop::Roll{cantstop::nth_roll(1, 0)}});
}

TEST_CASE_FIXTURE(PlainCantStop, "names may come on one line, or be left out") {
  CHECK_HAS(plain(Game::cantstop, {}, "A, B\n"), "B (yellow)");
  CHECK_HAS(plain(Game::cantstop, {}, "\n"), "It is Red's turn.");
}

TEST_CASE_FIXTURE(PlainCantStop, "a pairing is chosen by its number or its columns") {
  const std::string text = play("\n1536\n2\n1 5 3 6\n9 6\nroll\n77\n6666\n\nS\n");
  CHECK_HAS(text, "  1: climb 4 and 11\n  2: climb 6 and 9\n  3: climb 7 and 8\n");
  CHECK_HAS(text, "Towers: column 6 on 2 of 11, column 9 on 2 of 9. 1 tower left.");
  CHECK_HAS(text, "Dice are four digits from 1 to 6, not '77'.");
  CHECK(actions() == "roll:1536 6+9 roll:1536 6+9 roll:6666 12+12 stop");
}

TEST_CASE_FIXTURE(PlainCantStop, "what cannot be played is shown with its reason, and refused") {
  const std::string text = play("4+11\nstop\n9\n", "start towers=2:1,6:1,7:1 dice=1536");
  CHECK_HAS(text, "  1: climb 6 (no tower for 9)\n");
  CHECK(test::occurrences(text, "You cannot play 4 and 11: no tower left.") == 5);
  CHECK_HAS(text, "The dice must be paired first");
  CHECK(actions().empty());
}

TEST_CASE_FIXTURE(PlainCantStop, "the odds come before a roll, and the reasons after a bust") {
  const std::string text = play("1111\n", "start towers=6:1,7:1,8:1");
  CHECK_HAS(text, "The chance of a bust is 8.0% (104 rolls in 1296).");
  CHECK_HAS(text,
            "went bust and lost 3 steps.\nNo pairing can be played.\n  2 and 2: no tower for 2.");
  play("o\n");
  CHECK_FALSE(test::has(play("", "start towers=6:1,7:1,8:1"), "bust"));
}

TEST_CASE_FIXTURE(PlainCantStop, "resigning, and stopping before a roll, ask first") {
  CHECK_HAS(play("s\nn\nx\n\nstop\ny\nresign\nyes\nX\nY\n"), "Nobody wins.");
  CHECK(actions() == "stop resign resign");
}

TEST_CASE_FIXTURE(PlainCantStop, "the forced variant says why a player cannot stop") {
  const std::string text =
      play("s\n", "0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,1,0,0,0,0,0 towers=7:1 variant=forced");
  CHECK_HAS(text, "You must roll: the tower in column 7");
  CHECK(actions().empty());
}

TEST_CASE_FIXTURE(PlainCantStop, "the third column wins, and solo counts the turns") {
  const std::string text = play("b\n2222\n1\ns\n", "3,5,6,0,0,0,0,0,0,0,0", "Ada");
  CHECK_HAS(text, "Column 3 is won by Ada.\nColumn 4 has 7 squares. Ada is on 6.");
  CHECK_HAS(text, "Ada wins in 1 turn!");
}

TEST_CASE_FIXTURE(PlainCantStop, "dice cannot be typed in an ordinary game") {
  plain(Game::cantstop, {"--players", "Ada"}, "6666\nroll:6666\n");
  CHECK(actions().empty());
}

TEST_CASE_FIXTURE(PlainCantStop, "at a real table a person rolls for the computer") {
  CHECK_HAS(play("1111\n", "start", "cpu:hard,Bob"), "Roll four dice for Hard");
  CHECK(actions().starts_with("roll:1111 2+2"));
}

TEST_CASE_FIXTURE(PlainCantStop,
                  "undo is free back to the roll, and past it asks and marks practice") {
  const test::Words solo{"--players", "Ada", "--seed", "1"};
  CHECK(test::occurrences(plain(Game::cantstop, solo, "\n1\nu\nu\nn\n"), "practice game") == 1);
  const Record rolled = saved_game(Game::cantstop);
  CHECK(rolled.history.size() == 1);
  CHECK_FALSE(rolled.practice);

  plain(Game::cantstop, {"--resume"}, "u\ny\n\n");
  CHECK(saved_game(Game::cantstop).history == rolled.history);
  CHECK(saved_game(Game::cantstop).practice);
}

TEST_CASE_FIXTURE(PlainCantStop, "computers play a whole game aloud") {
  const std::string text =
      plain(Game::cantstop, {"--players", "cpu:hard,cpu:hard", "--seed", "2"}, "");
  CHECK_HAS(text, "Hard 2 rolled ");
  CHECK_HAS(text, saved_game(Game::cantstop).verdict() + "!\n");
}

}  // namespace slidestop::console
