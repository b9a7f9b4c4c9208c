
#include <csignal>

#include "child.hpp"

namespace slidestop::test {

TEST_CASE_FIXTURE(Shell, "a match reports each player's score, or solo turns") {
  const std::string match =
      out("cantstop match hard Rex=cpu:random --games 40 --seed 3 --goal 4 --variant jump");
  CHECK(match.starts_with("hard: "));
  CHECK_HAS(match, "\nRex: ");
  CHECK(occurrences(match, "% (95% interval ") == 2);
  CHECK(match.ends_with("\n40 games, seed 3\n"));
  CHECK_HAS(out("cantstop match medium"), " mean turns (95% interval ");
  CHECK_HAS(out("cantstop match medium --json"), R"("turns":{"mean":)");
  CHECK(run("slide5 match perfect easy").status == 1);
}

TEST_CASE_FIXTURE(Shell, "a bot is started once, and is sent positions") {
  const std::string text =
      out("slide5 match 'exec:echo go >&2; while read p; do echo $p >&2; echo 3; done' easy "
          "--games 6 --threads 1 --timeout 100");
  CHECK_FALSE(has(text, "forfeit"));
  CHECK(text.starts_with("go\n...../...../...../...../..... x\n"));
  CHECK(occurrences(text, "go\n") == 1);
}

TEST_CASE_FIXTURE(Shell, "the built-in players can be bots that are told the legal actions") {
  CHECK_FALSE(has(out("cantstop match 'exec:cantstop move --level easy' easy --games 2 "
                      "--tell-legal --timeout 100"),
                  "forfeit"));
}

TEST_CASE_FIXTURE(Shell, "a forfeit shows the position and the legal answers") {
  const std::string line = "cantstop match 'exec:yes 7' easy --games 6 --timeout 100";
  const std::string text = out(line);
  CHECK(text.starts_with(
      "game 1: exec:yes 7 forfeits: it answered '7', which is not legal. Position: "
      "0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 turn=1\n"
      "  The legal answers were roll, stop.\n"));
  CHECK_HAS(text, "won 0, drawn 0, lost 6, forfeited 6");
  CHECK_HAS(out(line + " --json"), R"("legal":["roll","stop"]})");
}

TEST_CASE_FIXTURE(Shell, "a bot that hangs forfeits, and after three games is not waited for") {
  const std::string text =
      out("slide5 match 'exec:cat >/dev/null' easy --games 6 --threads 1 --timeout 0.01");
  CHECK(occurrences(text, "it gave no answer in 0.01 s") == 3);
  CHECK(occurrences(text, "was not asked again") == 3);
}

TEST_CASE_FIXTURE(Shell, "bots that never read and never finish cannot hold up a match") {
  CHECK(occurrences(out("cantstop match 'exec:yes stop' 'exec:yes stop' --games 4"),
                    "won 0, drawn 4, lost 0") == 2);
}

TEST_CASE_FIXTURE(Shell, "however a match is ended, its bots and their children end too") {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGKILL}) {
    // The bots inherit descriptor 3, so `finish` would wait for one that was left behind.
    Child child(
        home, "exec slide5 match 'exec:sleep 600 & echo ready >&3; wait' easy --timeout 600 3>&1");
    child.wait_for("ready");
    child.signal(signal);
    const Transcript transcript = child.finish();
    CHECK(transcript.status == (signal == SIGKILL ? 137 : 130));
    // A shell's loop ends only for a program that has died by Ctrl-C's signal.
    CHECK((transcript.signal == SIGINT) == (signal == SIGINT));
    CHECK(has(transcript.text, "0 games, seed ") == (signal != SIGKILL));
  }
}

TEST_CASE_FIXTURE(Shell, "a signal that was ignored at the start stays ignored") {
  Child child(home,
              "trap '' INT HUP; mkfifo gate; exec 3<&0; (read -r _ <&3; echo >gate) & "
              "exec slide5 match 'exec:echo ready >&2; cat gate >/dev/null; yes 3' easy --games 1 "
              "--timeout 100");
  child.wait_for("ready");
  child.signal(SIGINT);
  child.signal(SIGHUP);
  const Transcript transcript = child.finish();
  CHECK(transcript.status == 0);
  CHECK_HAS(transcript.text, "1 game, seed ");
}

}  // namespace slidestop::test
