#include <fmt/format.h>

#include "child.hpp"

namespace slidestop::test {

TEST_CASE_FIXTURE(Shell, "every command that the help lists has help of its own") {
  for (const std::string game : {"slide5", "cantstop"}) {
    const std::string usages =
        out(fmt::format("g={}; for c in $($g --help | sed -n 's/^  \\([a-z]*\\).*/\\1/p'); do $g "
                        "$c --help || exit; done",
                        game));
    CHECK(occurrences(usages, "Usage: ") == (game == "slide5" ? 14 : 13));
    CHECK(occurrences(usages, "--seed N") == occurrences(usages, "Usage: "));
  }
}

TEST_CASE_FIXTURE(Shell, "wrong usage exits with 2, and names the cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "Usage: cantstop COMMAND"},
      {"solve", "there is no command 'solve'"},
      {"state --level easy", "--level belongs to another command"},
      {"state start --record a", "not both"},
      {"state start --at 1", "--at needs --record"},
      {"state --record a --at -1", "--at takes a number"},
      {"move --level perfect", "'perfect' is not a level"},
      {"bench now", "'now' is not an option"},
      {"habits", "habits needs --player NAME"},
      {"match", "a match needs players"},
      {"match exec:", "or exec:COMMAND"},
      {"match =easy", "needs a name"},
      {"match easy --g 1", "'--g' could be --games or --goal"},
      {"match easy --games 0", "--games takes a number from 1"},
      {"match easy --timeout nan", "--timeout takes seconds"},
      {"match easy --save ''", "--save needs a folder"},
      {"match easy easy easy --goal 5", "goal"},
      {"tournament easy", "at least 2 players"},
      {"tournament easy hard --seats 3", "at least 3 players"},
      {"tournament easy hard --seats 1", "--seats takes a number from 2 to 4"},
      {"tournament easy hard --csv --json", "--csv cannot go with --json"},
      {"tournament easy hard easy --games 9999999", "at most 10000000 games"}};
  for (const auto& example : cases) {
    const Transcript transcript = run("cantstop " + example.first);
    CHECK(transcript.status == 2);
    CHECK_HAS(transcript.text, example.second);
  }
}

TEST_CASE_FIXTURE(Shell, "an option may be cut short as long as only one fits") {
  CHECK(out("cantstop match easy --see 7 --ga 1").ends_with("seed 7\n"));
  CHECK(out("cantstop match easy --sea 7 2>&1 || true").starts_with("cantstop match: --seats "));
  CHECK_HAS(out("slide5 solve --st"), "There is no table yet");
}

TEST_CASE_FIXTURE(Shell, "scripts get English whatever the language") {
  CHECK(out("LANGUAGE=de LC_ALL=de_DE.UTF-8 cantstop rivals") == out("LC_ALL=C cantstop rivals"));
}

}  // namespace slidestop::test
