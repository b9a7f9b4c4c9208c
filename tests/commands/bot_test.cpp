// Bots share the match's standard error, and a Child finishes only when nobody holds that open. So
// a process that a match left behind would keep these tests from ending.

#include "console/child.hpp"

namespace slidestop::console {
namespace {

struct BotFixture : test::ConsoleFixture {
  std::string against_easy(Game game, const std::string& bot, const char* timeout = "50") const {
    const auto transcript = command(game, {"match", "exec:" + bot, "easy", "--games", "6",
                                           "--threads", "1", "--timeout", timeout, "--seed", "1"});
    CHECK(transcript.status == 0);
    return transcript.text;
  }
};

}  // namespace

TEST_CASE_FIXTURE(BotFixture, "a bot is started once, and is sent positions") {
  const std::string log = home / "log";
  const std::string text = against_easy(
      Game::slide5, "exec 3>>" + log + "; echo go >&3; while read p; do echo $p >&3; echo 3; done");
  CHECK_FALSE(test::has(text, "forfeit"));
  CHECK(test::contents(log).starts_with("go\n...../...../...../...../..... x\n"));
  CHECK(test::occurrences(test::contents(log), "go") == 1);
}

TEST_CASE_FIXTURE(BotFixture, "a bot that misbehaves forfeits, and the position is shown") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"yes roll:6666", "it answered 'roll:6666', which is not legal"},
      {"printf '\\033[2J\\n'", "it answered '?[2J', which is not legal"},
      {"yes | tr -d '\\n'", "its answer never ended"},
      {"exit 3", "it ended without answering"},
      {"/no/such/bot", "it ended without answering"}};
  for (const auto& example : cases) {
    const std::string text = against_easy(Game::cantstop, example.first);
    CHECK_HAS(text, "forfeits: " + example.second +
                        ". Position: 0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 turn=1\n");
    CHECK_HAS(text, "won 0, drawn 0, lost 6, forfeited 6");
  }
}

TEST_CASE_FIXTURE(BotFixture,
                  "a bot that hangs forfeits, and after three games is not waited for") {
  const std::string text = against_easy(Game::slide5, "cat >/dev/null", "0.01");
  CHECK(test::occurrences(text, "it gave no answer in 0.01 s") == 3);
  CHECK(test::occurrences(text, "was not asked again") == 3);
}

TEST_CASE_FIXTURE(BotFixture, "bots that never read and never finish cannot hold up a match") {
  const auto transcript =
      command(Game::cantstop, {"match", "exec:yes stop", "exec:yes stop", "--games", "4"});
  CHECK(test::occurrences(transcript.text, "won 0, drawn 4, lost 0") == 2);
}

TEST_CASE_FIXTURE(BotFixture, "however a match is ended, its bots and their children end too") {
  for (const int signal : {SIGINT, SIGKILL}) {
    test::Child child = start_command(
        Game::slide5,
        {"match", "exec:sleep 600 & echo ready >&2; wait", "easy", "--timeout", "600"});
    child.wait_for("ready");
    child.signal(signal);
    CHECK(child.finish().status == 128 + signal);
  }
}

}  // namespace slidestop::console
