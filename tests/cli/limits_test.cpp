// What the commands do when the system runs short, or their output goes nowhere.

#include <fmt/format.h>

#include "child.hpp"

namespace slidestop::test {

TEST_CASE_FIXTURE(Shell, "no command reports success after a failed write") {
  put_record("a.txt", "game: cantstop\nplayer: Ada\nplayer: Bo", "stop");
  for (const std::string command :
       {"slide5 --help", "slide5 --version", "slide5 move -h", "slide5 state start",
        "yes start | slide5 state", "cantstop move start", "cantstop analyse start",
        "cantstop review a.txt", "cantstop review a.txt --json",
        "cantstop habits --player Bo a.txt", "slide5 stats", "slide5 rivals",
        "slide5 match easy easy --games 1", "slide5 solve",
        "slide5 tournament easy random --games 1 --csv", "slide5 solve --status",
        "slide5 solve --remove"}) {
    // A closed output, and one that is open only for reading, refuse every write on any system.
    for (const char* redirection : {" >&-", " 1</dev/null"}) {
      const Transcript transcript = run(command + redirection);
      CHECK_MESSAGE(transcript.status == 1, command);
      CHECK(occurrences(transcript.text, "error: cannot write the answer: ") == 1);
    }
  }
  CHECK(run("slide5 match easy easy --games 1 <&- >&- 2>&-").status == 1);
}

TEST_CASE_FIXTURE(Shell, "a game or a log that cannot be saved is an error, not a forfeit") {
  const Transcript no_folder = run("touch file; slide5 match easy easy --save file/games");
  CHECK(no_folder.status == 1);
  CHECK_HAS(no_folder.text, "error: cannot write file/games: ");

  const Transcript no_room = run("ulimit -f 0; slide5 match easy easy --save full");
  CHECK(no_room.status == 1);
  CHECK_HAS(no_room.text, "file too large");
  CHECK(is_empty(home / "full"));

  const Transcript no_log =
      run("ulimit -f 8; slide5 match 'b=exec:seq 9000 >&2; yes 3' easy --games 1 --save logs");
  CHECK(no_log.status == 1);
  CHECK_HAS(no_log.text, "error: cannot write logs/b.log: ");
  CHECK_FALSE(has(no_log.text, "forfeit"));
}

// The sanitizers need descriptors of their own.
TEST_CASE_FIXTURE(Shell, "a lack of descriptors means fewer threads, or a message" *
                             doctest::skip(IS_SANITIZED != 0)) {
  const std::string match =
      "slide5 match 'exec:yes 3' 'exec:yes 8' --games 24 --seed 1 --timeout 100 --threads 24";
  const std::string expected = out(match);
  CHECK(out("ulimit -n 40; " + match) == expected);
  CHECK(out(fmt::format("ulimit -n 40; {} --save games 2>&1", match)) == expected);
  CHECK(out("ls games/*.txt | grep -c .") == "24\n");
  for (int limit = 5; limit < 20; ++limit) {
    const Transcript tight = run(fmt::format("ulimit -n {}; {}", limit, match));
    if (tight.status == 0) {
      CHECK(tight.text == expected);
    } else {
      CHECK_HAS(tight.text, "open files");
    }
  }
}

#ifdef __linux__
constexpr bool can_limit_memory = IS_SANITIZED == 0;
#else  // macOS refuses `ulimit -v`.
constexpr bool can_limit_memory = false;
#endif

TEST_CASE_FIXTURE(Shell,
                  "a lack of memory means fewer threads" * doctest::skip(!can_limit_memory)) {
  const std::string match = "cantstop match medium easy --games 300 --seed 1 --threads 256";
  const std::string expected = out(match);
  CHECK(out("ulimit -v 500000; " + match) == expected);
  CHECK(out("ulimit -v 60000; " + match) == expected);
  CHECK(run("ulimit -v 60000; slide5 match easy easy --games 10000000").text ==
        "error: out of memory\n");
}

}  // namespace slidestop::test
