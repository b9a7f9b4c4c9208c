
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
  const std::string text = out(line + " 2>/dev/null");
  CHECK(text.starts_with(
      "game 1: exec:yes 7 forfeits: it answered '7', which is not legal. Position: "
      "0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 turn=1\n"
      "  The legal answers were roll, stop.\n"));
  CHECK_HAS(text, "won 0, drawn 0, lost 6, forfeited 6");
  CHECK_HAS(out(line + " --json"), R"("legal":["roll","stop"]})");
}

TEST_CASE_FIXTURE(Shell, "a bot that hangs forfeits, and after three games is not waited for") {
  // Only its first copy, which has the trial, keeps answering.
  put_file(home / "bot.sh", "mkdir tried 2>&- && exec yes 3; echo 3; exec sleep 600");
  const std::string text =
      out("slide5 match 'exec:sh bot.sh' easy --games 6 --threads 1 --timeout 0.01");
  CHECK(occurrences(text, "it gave no answer in 0.01 s") == 3);
  CHECK(occurrences(text, "was not asked again") == 3);
}

TEST_CASE_FIXTURE(Shell, "a bot that does not load is waited for only once") {
  const std::string text =
      out("slide5 match 'B=exec:sleep 600' easy --games 6 --start-timeout 0.01 --timeout 600");
  CHECK(text.starts_with("B cannot play: it was still loading after 0.01 s"));
  CHECK(occurrences(text, "B forfeits: before the games, it was still loading") == 6);
  CHECK(run("slide5 match easy easy --start-timeout soon").status == 2);
  CHECK_HAS(out("slide5 solve --sta"), "no table yet");
}

TEST_CASE_FIXTURE(Shell, "bots that cannot play are named first, and win nothing") {
  const std::string text =
      out("cantstop match 'A=exec:false' 'B=exec:echo roll' --games 4 --threads 1 --save games");
  CHECK(
      text.starts_with("A cannot play: it ended without answering (exit status 1).\n"
                       "B cannot play: it ended without answering (exit status 0).\n"));
  CHECK(occurrences(text, "won 0, drawn 0, lost 4, forfeited 4") == 2);
  CHECK_HAS(out("cantstop review games/1-*"), "# Nobody wins");
}

TEST_CASE_FIXTURE(Shell, "a bot that fails on one position is not said to be unable to play") {
  put_file(home / "bot.sh",
           "while read -r p; do case $p in *x*o) echo 3;; *o*) echo 4;; *) exit;; esac; done");
  CHECK_FALSE(
      has(out("slide5 match 'exec:sh bot.sh' easy --games 2 --timeout 100"), "cannot play"));
}

TEST_CASE_FIXTURE(Shell, "a fresh seed survives being read as a double") {
  for (int run = 0; run < 4; ++run) {
    const std::string seed = out("slide5 match easy easy --games 1 | sed -n 's/.*seed //p'");
    CHECK(std::stoull(seed) < 1ULL << 53);
  }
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
  Child child(
      home,
      "trap '' INT HUP; mkfifo loaded gate; exec 3<&0; (cat loaded; read -r _ <&3; : >gate) & "
      "exec slide5 match 'exec:test -p gate && echo ready >loaded && cat gate && rm gate; yes 3' "
      "easy --games 1");
  child.wait_for("ready");
  child.signal(SIGINT);
  child.signal(SIGHUP);
  const Transcript transcript = child.finish();
  CHECK(transcript.status == 0);
  CHECK_HAS(transcript.text, "1 game, seed ");
}

}  // namespace slidestop::test
