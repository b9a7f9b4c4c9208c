// Games that were played elsewhere.

#include "child.hpp"

namespace slidestop::test {

TEST_CASE_FIXTURE(Shell, "an imported game counts toward habits, once, and toward nothing else") {
  put_record("club.txt", "game: slide5\nplayer: Ada\nplayer: cpu:owl\nevent: club night",
             "1 2 1 2 1 2 1 2 1 # lucky");
  CHECK(out("slide5 import club.txt").starts_with("Saved as "));
  CHECK(out("slide5 import club.txt").starts_with("Already saved as "));
  CHECK(out("slide5 import .local/state/slide-stop/slide5").starts_with("Already saved as "));

  const std::string saved = out("cat .local/state/slide-stop/slide5/*.txt");
  CHECK(occurrences(saved, "imported: yes\n") == 1);
  CHECK_HAS(saved, "event: club night\n");
  CHECK_HAS(saved, "# lucky\n");
  CHECK_HAS(out("slide5 habits --player Ada --json"), R"("games":1,)");
  CHECK(out("slide5 stats --json").empty());
}

TEST_CASE_FIXTURE(Shell, "climbs alone are imported with no dice, and each stop is graded") {
  CHECK(out("cantstop import - --players Ada,Bo", "7+7 stop\n2+12 3 bust\n").starts_with("Saved"));
  CHECK_HAS(out("cat .local/state/slide-stop/cantstop/*.txt"), "actions:\n7+7 stop\n2+12 3 bust\n");
  const std::string review = out("cantstop review .local/state/slide-stop/cantstop");
  CHECK_HAS(review, "# Pairings not graded, since their dice were not noted: 3\n");
  CHECK_HAS(out("cantstop habits --player Ada --json"), R"("played":"stop","best":"roll")");
}

TEST_CASE_FIXTURE(Shell, "an imported game that has no end is not the one to continue") {
  out("slide5-tui --players Cy,Di", "1\n2\n");
  out("slide5 import - --players Ada,Bo", "3 4 5");
  CHECK_HAS(out("slide5-tui --resume"), "Cy");
}

TEST_CASE_FIXTURE(Shell, "import saves nothing of a game that it cannot read whole") {
  put_record("bad.txt", "game: slide5", "1 2 11");
  CHECK_HAS(run("slide5 import bad.txt").text, "'11' is not a slot");
  CHECK_HAS(run("slide5 import -", "start").text, "has no actions");
  CHECK_HAS(run("cantstop import - --players A,B,C", "7+7 stop").text, "--players names 3");
  CHECK(run("slide5 import gone.txt").status == 1);
  CHECK(run("slide5 import").status == 2);
  CHECK(out("find . -name '*.txt'") == "./bad.txt\n");
  CHECK_HAS(run("slide5 import -", "1 2").text, "names nobody");
}

}  // namespace slidestop::test
