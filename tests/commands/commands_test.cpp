#include <algorithm>

#include "console/child.hpp"
#include "rules/text.hpp"

namespace slidestop::console {
namespace {

using test::ConsoleFixture;

constexpr std::string_view empty_board_line =
    "...../...../...../...../..... x ; chips=16,16 winner=none\n";

}  // namespace

TEST_CASE_FIXTURE(ConsoleFixture, "a position may be one argument or several") {
  const std::string answer = "...../...../ox.../...../..x.. o ; chips=14,15 winner=none\n";
  CHECK(command(Game::slide5, {"state", "start then 3 3 8"}).text == answer);
  CHECK(command(Game::slide5, {"state", "start", "then", "3,3", "8"}).text == answer);
  const auto [status, text] = command(Game::slide5, {"state", "start then 11"});
  CHECK(status == exit_bad_input);
  CHECK(text.starts_with("error: '11' is not a slot"));
}

TEST_CASE_FIXTURE(ConsoleFixture, "each line is answered at once, a bad one with its cause") {
  test::Child child = start_command(Game::slide5, {"state"});
  child.type("start\n");
  child.wait_for(empty_board_line);
  const auto [status, text] =
      child.finish_with("\x1b[2J\n" + std::string((1 << 20) + 9, 'x') + "\nstart");
  const auto lines = split(text, '\n');
  REQUIRE(lines.size() == 5);
  CHECK_HAS(lines[1], "'?[2j'");
  CHECK(lines[2] == "error: the line is too long: the most is 1 MB");
  CHECK(lines[3] == lines[0]);
  CHECK(status == exit_bad_input);
}

TEST_CASE_FIXTURE(ConsoleFixture, "blank lines, comments, a BOM and CRLF change no answer") {
  const auto [status, text] =
      command(Game::slide5, {"state"}, "\ufeff# positions\r\n\r\n START # the first\r\n \n");
  CHECK(text == empty_board_line);
  CHECK(status == 0);
}

TEST_CASE_FIXTURE(ConsoleFixture, "--record answers for a saved game, or the part that is whole") {
  const std::string text = test::sample("slide5-record-1.txt");
  const std::string file = test::put_file(home / "game.txt", text);
  CHECK(command(Game::slide5, {"state", "--record", file}).text ==
        command(Game::slide5, {"state", "start then 7 4 1 1 2 10 7 6 3 10 9 10"}).text);

  test::put_file(file, text.substr(0, text.find("0\nend")));
  const auto cut = command(Game::slide5, {"state", "--record", file});
  CHECK(cut.status == exit_bad_input);
  CHECK_HAS(cut.text, "game.txt, line 11: the record is cut off");
  CHECK_HAS(cut.text, command(Game::slide5, {"state", "start then 7 4 1 1 2 10 7 6 3 10 9"}).text);
}

TEST_CASE_FIXTURE(ConsoleFixture, "moves repeat for a seed, and vary from line to line") {
  std::string input;
  for (int line = 0; line < 20; ++line) input += "start\n";
  const auto moves = [&](const char* seed) {
    return command(Game::slide5, {"--seed", seed, "move", "--level", "random"}, input).text;
  };
  const std::string first = moves("1");
  CHECK(moves("1") == first);
  CHECK(moves("2") != first);
  const auto slots = words(first);
  CHECK(std::ranges::count(slots, slots.at(0)) < 10);
}

TEST_CASE_FIXTURE(ConsoleFixture, "move plays to win, and refuses a game that is over") {
  CHECK(command(Game::cantstop, {"move", "3,5,6,0,0,0,0,0,0,0,0 towers=4:7"}).text == "stop\n");
  CHECK(command(Game::cantstop, {"move", "--level", "easy", "start"}).text == "roll\n");
  CHECK(command(Game::slide5, {"move", "start then 1 2 1 2 1 2 1 2"}).text == "1\n");
  CHECK(command(Game::slide5, {"move", std::string(test::x_wins)}).status == exit_bad_input);
}

TEST_CASE_FIXTURE(ConsoleFixture, "analyse gives slots in order, and Can't Stop's best first") {
  const std::string slots = command(Game::slide5, {"analyse", "start then 1 2 1 2 1 2 1 2"}).text;
  REQUIRE(words(slots).size() == 10);
  CHECK(words(slots)[0] == "W1");
  CHECK(words(slots)[2] == "L2");
  const auto won = command(Game::cantstop,
                           {"analyse", "3,5,6,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 towers=4:7"});
  CHECK(won.text.starts_with("stop=1.000 roll=0."));
}

TEST_CASE_FIXTURE(ConsoleFixture, "a review has a line for each decision, and comments") {
  const std::string slide =
      command(Game::slide5, {"review", "xxxx./oooo./...../...../..... x then 3 2"}).text;
  CHECK_HAS(slide, "\n1 x 3 blunder 1");
  CHECK_HAS(slide, "\n2 o 2 best 2");
  const std::string climb =
      command(Game::cantstop, {"review", "3,5,6,0,0,0,0,0,0,0,0 towers=4:7 then roll:1111"}).text;
  CHECK_HAS(climb, "\n1 1 roll good stop");
  CHECK_HAS(climb, "# Player 1: luck saved -");
  CHECK(test::occurrences('\n' + climb, "\n#") == test::occurrences(climb, "\n") - 1);
}

TEST_CASE_FIXTURE(ConsoleFixture, "a match reports each player's score, or solo turns") {
  const auto match = command(Game::cantstop, {"match", "hard", "cpu:random", "--games", "40",
                                              "--seed", "3", "--goal", "4", "--variant", "jump"});
  CHECK(match.text.starts_with("hard: "));
  CHECK(test::occurrences(match.text, "% (95% interval ") == 2);
  CHECK(match.text.ends_with("\n40 games, seed 3\n"));
  CHECK_HAS(command(Game::cantstop, {"match", "medium"}).text, " mean turns (95% interval ");
  CHECK(command(Game::slide5, {"match", "perfect", "easy"}).status == exit_bad_input);
}

TEST_CASE_FIXTURE(ConsoleFixture, "asking about the table does not build it") {
  const std::string status = command(Game::slide5, {"solve", "--status"}).text;
  CHECK_HAS(status, "There is no table yet. Its place is " + folders.cache.string());
  CHECK_HAS(status, " of disk.");
  CHECK(is_empty(home));
  CHECK(command(Game::slide5, {"solve", "--remove"}).text == "There is no table to remove.\n");
}

TEST_CASE_FIXTURE(ConsoleFixture, "every command has help that lists its options") {
  for (const Game game : {Game::slide5, Game::cantstop}) {
    const std::string overview = command(game, {"--help"}).text;
    for (const Command& entry : commands(game)) {
      CHECK_HAS(overview, entry.summary);
      const auto help = command(game, {std::string(entry.name), "--help"});
      CHECK(help.status == 0);
      for (const Option& option : entry.options) CHECK_HAS(help.text, option.summary);
    }
  }
}

TEST_CASE_FIXTURE(ConsoleFixture, "wrong usage exits with 2, and names the cause") {
  const std::vector<std::pair<test::Words, std::string>> cases{
      {{}, "Usage: cantstop COMMAND"},
      {{"solve"}, "there is no command 'solve'"},
      {{"state", "--level", "easy"}, "--level belongs to another command"},
      {{"state", "start", "--record", "a"}, "not both"},
      {{"move", "--level", "perfect"}, "'perfect' is not a level"},
      {{"bench", "now"}, "'now' is not an option"},
      {{"match"}, "a match needs players"},
      {{"match", "exec:"}, "or exec:COMMAND"},
      {{"match", "easy", "--games", "0"}, "--games takes a number from 1"},
      {{"match", "easy", "--timeout", "nan"}, "--timeout takes seconds"},
      {{"match", "easy", "easy", "easy", "--goal", "5"}, "goal"}};
  for (const auto& example : cases) {
    const auto transcript = command(Game::cantstop, example.first);
    CHECK(transcript.status == exit_wrong_usage);
    CHECK_HAS(transcript.text, example.second);
  }
}

}  // namespace slidestop::console
