#include <fmt/format.h>

#include <algorithm>
#include <csignal>

#include "base/text.hpp"
#include "child.hpp"

namespace slidestop::test {
namespace {

constexpr std::string_view empty_board_line =
    "...../...../...../...../..... x ; chips=16,16 winner=none\n";

struct TwoGames : Shell {
  TwoGames() {
    const std::string setup =
        "game: slide5\nplayer: Ada\nplayer: Bo\n"
        "position: xxxx./oooo./...../...../..... x";
    put_record("games/a.txt", setup, "3 2");
    put_record("games/b.txt", setup, "1");
    put_file(home / "games/bot.log", "not a record");
  }
  std::string after(const std::string& actions) const {
    return out("slide5 state xxxx./oooo./...../...../..... x then " + actions);
  }
};

}  // namespace

TEST_CASE_FIXTURE(Shell, "a position may be one argument or several") {
  const std::string answer = "...../...../ox.../...../..x.. o ; chips=14,15 winner=none\n";
  CHECK(out("slide5 state 'start then 3 3 8'") == answer);
  CHECK(out("touch start; slide5 state start then 3,3 8") == answer);
  const Transcript refused = run("slide5 state start then 11");
  CHECK(refused.status == 1);
  CHECK(refused.text.starts_with("error: '11' is not a slot"));
}

TEST_CASE_FIXTURE(Shell, "state --json gives one object a position") {
  CHECK(
      run("slide5 state --json", "xxxx./oooo./...../...../..... x then 1\nstart then 11\n").text ==
      R"({"position":"xxxxx/oooo./...../...../..... o","player":"o","over":true,"winner":"x",)"
      R"("legal":[],"board":["xxxxx","oooo.",".....",".....","....."],"chips":[11,12]})"
      "\n"
      R"({"error":"'11' is not a slot: slots are 1 to 10"})"
      "\n");
  CHECK_HAS(out("cantstop state --json start players=3 then roll:1536 6+9 stop resign roll:1111 "
                "2+2 roll:3434"),
            R"("player":"3","over":false,"winner":null,"legal":["6+8","7+7"],"markers":)"
            R"([[0,0,0,0,1,0,0,1,0,0,0],[0,0,0,0,0,0,0,0,0,0,0],[0,0,0,0,0,0,0,0,0,0,0]],)"
            R"("towers":{"2":2},"dice":[3,4,3,4],"goal":3,"variant":"standard","resigned":["2"]})");
}

TEST_CASE_FIXTURE(Shell, "analyse gives its values as JSON, and the reason after them") {
  CHECK_HAS(out("slide5 analyse --json xxxx./oooo./...../...../..... x"),
            R"("player":"x","scale":"chance","choices":[{"action":"1","value":1.0,"proven":"win",)"
            R"("moves":1},)");
  CHECK_HAS(out("cantstop analyse --json start players=1"), R"("scale":"turns")");
  for (const std::string line :
       {"slide5 analyse xxxx./oooo./...../...../..... x", "cantstop analyse start dice=1536"}) {
    const std::string text = out(line + " --why");
    const auto lines = split(text, '\n');
    REQUIRE(lines.size() == 3);
    CHECK(text.starts_with(out(line)));
    CHECK_HAS(lines[1], line.starts_with("slide5") ? "five in a line" : "Take 7 and 8");
    CHECK(out(line + " --why --json").ends_with(fmt::format("\"why\":\"{}\"}}\n", lines[1])));
  }
}

TEST_CASE_FIXTURE(Shell, "each line is answered at once, a bad one with its cause") {
  Child child(home, "slide5 state");
  child.type("start\n");
  child.wait_for(empty_board_line);
  child.type(fmt::format("\x1b[2J\n{}\nstart", std::string((1 << 20) + 9, 'x')));
  const Transcript transcript = child.finish();
  const auto lines = split(transcript.text, '\n');
  REQUIRE(lines.size() == 5);
  CHECK_HAS(lines[1], "'?[2j'");
  CHECK(lines[2] == "error: the line is too long: the most is 1 MB");
  CHECK(lines[3] == lines[0]);
  CHECK(transcript.status == 1);
}

TEST_CASE_FIXTURE(Shell,
                  "blank lines, comments, a BOM, CRLF and what `state` adds change nothing") {
  CHECK(out("slide5 state", "\ufeff# positions\r\n\r\n START # the first\r\n \n") ==
        empty_board_line);
  CHECK(out("slide5 state", empty_board_line) == empty_board_line);
}

TEST_CASE_FIXTURE(Shell, "an argument, a file and standard input take the same forms") {
  const std::string answer = out("cantstop state start then roll:1536 6+9 stop");
  for (const std::string text :
       {"start then 1536 6+9 stop", "1. 1536 6+9 stop # fine", "actions:\n1536 6+9\nstop\nend",
        "Our game\nslide-stop record 2\nactions:\n1536 6+9\nend\nstop\nLove, Ada\n"}) {
    CAPTURE(text);
    put_file(home / "game.txt", text);
    for (const std::string way :
         {"\"$(cat game.txt)\"", "game.txt", "--record game.txt", "<game.txt", "- <game.txt"}) {
      CHECK(out("cantstop state " + way) == answer);
    }
  }
  CHECK(out("cantstop state --record - then 6+9 stop end", "start\n1536\n") == answer);
  CHECK(out("cantstop state",
            "slide-stop record 2\nactions: 1536 6+9 stop\nslide-stop record 2\nactions:\n1536\n6+9 "
            "stop\nend\nstart then 6+9 stop\n") == answer + answer + answer);
  CHECK_HAS(out("slide5 state", "3 4\n5 6\n"), "warning: each line is a game of its own");
}

TEST_CASE_FIXTURE(Shell, "--record answers for a saved game, or the part that is whole") {
  const std::string text = sample("slide5-record-1.txt");
  put_file(home / "game.txt", text);
  CHECK(out("slide5 state --record game.txt") ==
        out("slide5 state start then 7 4 1 1 2 10 7 6 3 10 9 10"));

  put_file(home / "game.txt", text.substr(0, text.find("0\nend")));
  const Transcript cut = run("slide5 state --record game.txt");
  CHECK(cut.status == 1);
  CHECK_HAS(cut.text, "game.txt, line 11: the record is cut off");
  CHECK_HAS(cut.text, out("slide5 state start then 7 4 1 1 2 10 7 6 3 10 9"));
}

TEST_CASE_FIXTURE(TwoGames, "several records are each answered, however they are named") {
  const std::string both = after("3 2") + after("1");
  for (const std::string records : {"--record games/a.txt --record games/b.txt", "--record games",
                                    "--record games/*.txt", "games/a.txt games/b.txt", "games"}) {
    CHECK(out("slide5 state " + records) == both);
  }
  const Transcript one_missing = run("slide5 state gone.txt games");
  CHECK(one_missing.status == 1);
  CHECK(one_missing.text == "error: cannot read gone.txt: no such file or directory\n" + both);
  CHECK(run("mkdir new; slide5 state --record new").text ==
        "error: there is no .txt file in new\n");
  CHECK(occurrences(out("slide5 review games"), "# games/") == 2);
}

TEST_CASE_FIXTURE(TwoGames, "--at goes back in a record, and `then` goes another way") {
  CHECK(out("slide5 state --record games/a.txt --at 1") == after("3"));
  CHECK(out("slide5 state --record games/a.txt --at 1 then 5 4") == after("3 5 4"));
  CHECK(out("slide5 state games/a.txt 'THEN 7' --at 0") == after("7"));
  CHECK(run("slide5 state --record games/a.txt --at 3").text ==
        "error: --at 3: games/a.txt has only 2 actions\n");
  CHECK_HAS(run("slide5 state --record games/a.txt then 4").text, "action 3 (4): ");
}

TEST_CASE_FIXTURE(Shell, "moves repeat for a seed, and vary from line to line") {
  const auto moves = [&](const std::string& seed) {
    return out(fmt::format("yes start | head -n 20 | slide5 --seed {} move --level random", seed));
  };
  const std::string first = moves("1");
  CHECK(moves("1") == first);
  CHECK(moves("2") != first);
  const auto slots = words(first);
  CHECK(std::ranges::count(slots, slots.at(0)) < 10);
}

TEST_CASE_FIXTURE(Shell, "move plays to win, and refuses a game that is over") {
  CHECK(out("cantstop move 3,5,6,0,0,0,0,0,0,0,0 towers=4:7") == "stop\n");
  CHECK(out("cantstop move --level easy start") == "roll\n");
  CHECK(out("slide5 move start then 1 2 1 2 1 2 1 2") == "1\n");
  CHECK(run("slide5 move start then 1 2 1 2 1 2 1 2 1").status == 1);
}

TEST_CASE_FIXTURE(Shell, "each of the ten rivals is listed, and can choose a move") {
  CHECK(out("cantstop rivals | while read -r id style; do cantstop move start --level $id; done | "
            "grep -c roll") == "10\n");
  CHECK(out("slide5 rivals").starts_with("mouse  "));
  CHECK_HAS(out("slide5 match mouse cpu:bunny --games 2"), "\ncpu:bunny: ");
}

TEST_CASE_FIXTURE(Shell, "analyse gives slots in order, and Can't Stop's best first") {
  const std::string slots = out("slide5 analyse start then 1 2 1 2 1 2 1 2");
  REQUIRE(words(slots).size() == 10);
  CHECK(words(slots)[0] == "W1");
  CHECK(words(slots)[2] == "L2");
  CHECK(out("cantstop analyse 3,5,6,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 towers=4:7")
            .starts_with("stop=1.000 roll=0."));
}

TEST_CASE_FIXTURE(Shell, "a line of best play ends the game") {
  CHECK(out("slide5 line start then 1 2 1 2 1 2 1 2") == "1\n");
  CHECK_HAS(out("p='xooxx/oxxxx/xoxxo/xoxox/xoxox x'; slide5 state $p then $(slide5 line $p)"),
            "winner=x");
}

TEST_CASE_FIXTURE(TwoGames, "a review has a line for each decision, and comments") {
  const std::string slide = out("slide5 review games/a.txt");
  CHECK_HAS(slide, "\n1 x 3 blunder 1");
  CHECK_HAS(slide, "\n2 o 2 best 2");
  CHECK_HAS(slide, "\n# Player x (Ada): 1 decision: best 0, good 0, inaccuracy 0, mistake 0, blu");
  const std::string slips = out("slide5 review games/a.txt --slips | grep -v '^#'");
  CHECK(slips.starts_with("1 x 3 blunder 1"));
  CHECK(occurrences(slips, "\n") == 1);

  const std::string climb = out("cantstop review 3,5,6,0,0,0,0,0,0,0,0 towers=4:7 then roll:1111");
  CHECK_HAS(climb, "\n1 1 roll good stop");
  CHECK_HAS(climb, "# Player 1: luck saved -");
  CHECK(occurrences('\n' + climb, "\n#") == occurrences(climb, "\n") - 1);
}

TEST_CASE_FIXTURE(TwoGames, "with --json each game, and each error, is one line of JSON") {
  const std::string text = run("slide5 review --json games gone.txt").text;
  const auto lines = split(text, '\n');
  REQUIRE(lines.size() == 4);
  CHECK_HAS(lines[0], R"("decisions":[{"number":1,"player":"x","name":"Ada","played":"3",)"
                      R"("grade":"blunder","best":"1","loss":1.0,"comment":")");
  CHECK(lines[2] == R"({"error":"cannot read gone.txt: no such file or directory"})");
  CHECK(occurrences(out("slide5 review --json --slips games"), R"("number")") == 1);
}

TEST_CASE_FIXTURE(Shell, "a long review prints its lines as they come") {
  // Judging all of this game would take far longer than the limit on processor time.
  Child child(
      home,
      "ulimit -t 5; exec slide5 review start then "
      "9 10 10 10 2 4 4 1 4 7 2 5 9 2 2 1 1 5 6 8 8 3 2 9 6 2 9 3 3 3 3 6 5 2 9 10 5 3 4 3");
  child.wait_for("\n1 x 9 ");
  child.signal(SIGKILL);
  CHECK_FALSE(has(child.finish().text, "# Player"));
}

TEST_CASE_FIXTURE(Shell, "values that are estimates because the table is damaged say so") {
  const std::string command = "slide5 analyse start then 1 2 1 2 1 2 1 2";
  CHECK_FALSE(has(out(command), "warning"));
  put_file(folders.cache / "slide5-table-v1/chips-25", "not a layer");
  CHECK_HAS(out(command), "warning: the solved table is damaged");
}

TEST_CASE_FIXTURE(Shell, "asking about the table does not build it") {
  const std::string status = out("slide5 solve --status");
  CHECK_HAS(status, "There is no table yet. Its place is " + folders.cache.string());
  CHECK_HAS(status, " of disk.");
  CHECK(is_empty(home));
  CHECK(out("slide5 solve --remove") == "There is no table to remove.\n");
}

}  // namespace slidestop::test
