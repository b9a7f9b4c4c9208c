// Tournaments, and the games that --save keeps.

#include <fmt/format.h>

#include <csignal>
#include <set>

#include "child.hpp"
#include "storage/record_file.hpp"

namespace slidestop::test {
namespace {

std::vector<Record> records_in(Game game, const std::filesystem::path& folder) {
  std::set<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == ".txt") files.insert(entry.path());
  }
  std::vector<Record> records;
  for (const auto& file : files) {
    const auto loaded = storage::read_record(game, file);
    REQUIRE(loaded);
    CHECK_MESSAGE(!loaded->problem, contents(file));
    CHECK_MESSAGE(loaded->warnings.empty(), contents(file));
    CHECK(loaded->value.is_finished());
    records.push_back(loaded->value);
  }
  return records;
}

int wins_of(std::string_view name, const std::vector<Record>& records) {
  int wins = 0;
  for (const Record& record : records) {
    const auto winner = record.winning_player();
    if (winner && record.seats[*winner].name == name) ++wins;
  }
  return wins;
}

}  // namespace

TEST_CASE_FIXTURE(Shell, "a tournament ranks its players alike as text, JSON and CSV") {
  const std::string line =
      "cantstop tournament Low=random Top=hard 'Out=exec:exit' --games 10 --seed 1 --timeout 100 "
      "2>&-";
  const std::string text = out(line + " | tr -s ' '");
  CHECK_HAS(text, "\n1 Top 100.0% ");
  CHECK_HAS(text, "\n2 Low 0 - 100\n3 Out 0 0 -\n\n30 games, seed 1\n");
  CHECK(occurrences(text, " forfeits: ") == 1);
  CHECK_HAS(
      out(line + " --json"),
      R"({"games":30,"seed":1,"standings":[{"name":"Top","player":"hard","score":1.0,"low":)");
  CHECK(out(line + " --csv | cut -d , -f 1-3,7-") ==
        "rank,name,score,won,drawn,lost,forfeited,against Top,against Low,against Out\r\n"
        "1,Top,1.0000,20,0,0,0,,1.0000,1.0000\r\n"
        "2,Low,0.5000,10,0,10,0,0.0000,,1.0000\r\n"
        "3,Out,0.0000,0,0,20,20,0.0000,0.0000,\r\n");
  CHECK(out("slide5 tournament Zoë=easy random --games 1 --csv").starts_with("\ufeffrank,name,"));
}

TEST_CASE_FIXTURE(Shell, "a bot that forfeits every game has no rating, and moves nobody's") {
  const std::string line = "cantstop tournament --games 10 --seed 1 --csv 2>&- easy hard";
  const std::string ratings = " | cut -d , -f 2,6";
  CHECK(out(fmt::format("{} A=exec:false B=exec:false{}", line, ratings)) ==
        out(line + ratings) + "A,\nB,\n");
  CHECK(occurrences(out("slide5 tournament exec:false exec:false --games 2 --json"),
                    R"("rating":null)") == 2);
}

TEST_CASE_FIXTURE(Shell, "bots that crash, hang or flood leave the others' games as they were") {
  out("slide5 tournament a=easy b=random --games 4 --seed 1 --save alone");
  const std::string text =
      out("slide5 tournament a=easy b=random 'c=exec:kill -s KILL 0' 'd=exec:cat >/dev/null' "
          "'e=exec:yes noise >&2' 'f=exec:cat /dev/zero' --games 4 --seed 1 --start-timeout 0.01 "
          "--timeout 0.01 "
          "--threads 2 --save crowd");
  CHECK(text.size() < 5000);
  CHECK(out("cat crowd/*-[ab]-vs-[ab].txt") == out("cat alone/*.txt"));
  const auto records = records_in(Game::slide5, home / "crowd");
  CHECK(records.size() == 60);
  CHECK(wins_of("a", records) + wins_of("b", records) == 36);
}

TEST_CASE_FIXTURE(Shell, "saved games replay to the result, with the cause of each forfeit") {
  const std::string text =
      out("cantstop tournament 'Roller=exec:yes roll' 'Quitter=exec:yes resign' Ann=easy Ben=mouse "
          "--seats 3 --games 3 --seed 1 --timeout 100 --save games --csv | cut -d , -f 2,7");
  const auto records = records_in(Game::cantstop, home / "games");
  REQUIRE(records.size() == 12);
  for (const std::string name : {"Roller", "Quitter", "Ann", "Ben"}) {
    CHECK_HAS(text, fmt::format("{},{}\n", name, fmt::to_string(wins_of(name, records))));
  }
  const Record& first = records.front();
  CHECK(first.seats[0].kind() == SeatKind::bot);
  REQUIRE(first.forfeits.size() == 2);
  CHECK(first.forfeits[0].cause.starts_with(
      "it answered 'roll', which is not legal; the legal answers were "));
  CHECK_HAS(out("cantstop review games/01-*"), "# Quitter forfeits: it resigned");
  CHECK_FALSE(has(out("cat games/*.txt"), "exec:"));
}

TEST_CASE_FIXTURE(Shell, "drawn games are saved as drawn, and nothing is overwritten") {
  const std::string line = "slide5 match 'exec:yes 1' 'exec:yes 1' --games 2 --save games";
  out(fmt::format("{}; {}", line, line));
  const auto records = records_in(Game::slide5, home / "games");
  CHECK(records.size() == 4);
  CHECK(records.at(0).drawn);
  out("cantstop match 'exec:yes stop' --games 1 --save idle");
  CHECK(records_in(Game::cantstop, home / "idle").at(0).drawn);
}

TEST_CASE_FIXTURE(Shell, "each bot's copies write whole lines to a log of its own") {
  put_file(home / "bot.sh", "while read p; do printf $1- >&2; echo $1 >&2; echo $2; done");
  const std::string text =
      out("slide5 match 'A=exec:sh bot.sh a 3' 'B=exec:sh bot.sh b 9' --games 20 --threads 4 "
          "--timeout 100 --save games");
  CHECK_FALSE(has(text, "a-a"));
  CHECK(out("sort -u games/A.log") == "a-a\n");
  CHECK(out("sort -u games/B.log") == "b-b\n");
}

TEST_CASE_FIXTURE(Shell, "names stay text in file names, records, JSON and spreadsheets") {
  const std::string players =
      R"x('../up=exec:yes 3' '=SUM(1,2)=random' 'a"b\=random' '-rf #1=easy' )x"
      R"x("$(printf 'x\033[2J\377')=random" Sam=random sam=random $(printf '%0300d' 7)=easy)x";
  const std::string options = "slide5 tournament --games 1 --seed 1 ";
  const std::string csv = out(fmt::format("{}--csv --save in/games -- {}", options, players));
  CHECK_HAS(csv, R"x(,"'=SUM(1,2)",)x");
  CHECK_HAS(csv, R"(,"a""b\",)");
  CHECK_HAS(csv, ",'-rf #1,");
  CHECK_HAS(csv, ",sam 2,");
  CHECK_HAS(csv, ",x?[2J?,");
  CHECK_HAS(out(fmt::format("{}--json -- {}", options, players)), R"({"name":"a\"b\\",)");
  CHECK(records_in(Game::slide5, home / "in/games").size() == 28);
  CHECK(out("ls -A in") == "games\n");
  CHECK(out("ls -A in/games | grep -c '^[0-9_][A-Za-z0-9_.-]*$'") == "29\n");
}

TEST_CASE_FIXTURE(Shell, "Ctrl-C reports the games so far, in which every pair has met") {
  // The bot fails its three tries and its first four games, and then waits.
  put_file(home / "bot.sh",
           "read p; echo >>starts; [ $(grep -c '' starts) -le 7 ] && exit\n"
           "echo ready >gate; cat >/dev/null");
  Child child(home,
              "mkfifo gate; cat gate & exec slide5 tournament 'exec:sh bot.sh' easy random "
              "--games 50 --threads 1 --timeout 600 --json");
  child.wait_for("ready");
  child.signal(SIGINT);
  const Transcript transcript = child.finish();
  CHECK(transcript.signal == SIGINT);
  CHECK_HAS(transcript.text, R"({"games":6,)");
  CHECK(occurrences(transcript.text, "null") == occurrences(transcript.text, R"("rating":null)"));
}

}  // namespace slidestop::test
