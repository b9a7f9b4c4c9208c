// The commands that add up a person's games.

#include <fmt/format.h>

#include "child.hpp"

namespace slidestop::test {
namespace {

struct SavedGamesShell : Shell {
  void save(const std::string& name, const std::string& setup, const std::string& actions) const {
    put_record(fmt::format(".local/state/slide-stop/{}.txt", name), setup, actions);
  }
};

}  // namespace

TEST_CASE_FIXTURE(SavedGamesShell, "stats counts each game that counts, once") {
  CHECK(out("slide5 stats --json").empty());
  CHECK_HAS(out("slide5 stats"), "Nobody has finished");

  const std::string win = "1 2 1 2 1 2 1 2 1";
  const std::string pair = "game: slide5\nplayer: Zoë\nplayer: Bo\n";
  save("slide5/clean", pair + "id: 1", win);
  save("slide5/copy", pair + "id: 1", win);
  save("slide5/practice", pair + "id: 2\npractice: yes", win);
  save("slide5/set-up", pair + "id: 3\nposition: xxxx./oooo./...../...../..... x", "1");
  save("slide5/unfinished", pair + "id: 4", "1 2");
  save("slide5/helped", "game: slide5\nplayer: cpu:easy\nplayer: ZOE\u0308\nid: 5\ntips: 1", win);

  const std::string json = out("slide5 stats --json");
  CHECK(occurrences(json, "\n") == 2);
  CHECK_HAS(json, R"(","played":2,"won":1,"lost":1,"drawn":0,)");
  CHECK_HAS(json, "\n{\"name\":\"Bo\",\"played\":1,\"won\":0,\"lost\":1,\"drawn\":0,");
  CHECK_HAS(out("slide5 stats | tr -s ' '"), "\nBo 1 0 1 0 ");
  CHECK(out("cantstop stats --json").empty());
}

TEST_CASE_FIXTURE(SavedGamesShell, "habits adds up one player's losses by kind") {
  const std::string setup =
      "game: slide5\nplayer: Ada\nplayer: Bo\nposition: xxxx./oooo./...../...../..... x";
  put_record("games/1.txt", setup, "3 2");
  put_record("games/2.txt", setup, "1");
  const std::string json = out("slide5 habits --player ADA --record games --json");
  CHECK_HAS(json, R"("games":2,"loss":0.5,"kinds":[{"kind":"missed a win","loss":0.5,"slips":1})");
  CHECK_HAS(json, R"("by_game":[1.0,0.0])");
  const std::string text = out("slide5 habits --player Ada games");
  CHECK(text.starts_with("Ada loses 50.00 points a game, over 2 games.\n"));
  CHECK_HAS(text, "played 3, best 1. Position: xxxx./oooo./...../...../..... x\n");

  const Transcript unknown_player = run("slide5 habits --player Cy games");
  CHECK(unknown_player.status == 1);
  CHECK(unknown_player.text == "error: there is no game by 'Cy': the players are Ada, Bo\n");
  CHECK(run("slide5 habits --player Ada games gone.txt").status == 1);
}

TEST_CASE_FIXTURE(SavedGamesShell,
                  "with no records named, habits uses the saved games that count") {
  const std::string pair = "game: cantstop\nplayer: Ada\nplayer: Bo\n";
  save("cantstop/clean", pair + "id: 1", "roll:3434 7+7 stop concede");
  save("cantstop/copy", pair + "id: 1", "roll:3434 7+7 stop concede");
  save("cantstop/practice", pair + "id: 2\npractice: yes", "stop concede");
  const std::string json = out("cantstop habits --player Ada --json");
  CHECK_HAS(json, R"("games":1,)");
  CHECK_HAS(json, R"("played":"stop","best":"roll")");
  CHECK_HAS(json, R"("kind":"stopped early"}]})");
}

TEST_CASE_FIXTURE(Shell, "habits names a rival's style, and finds none in master's games") {
  out("cantstop match frog master --games 12 --seed 1 --save games");
  const std::string text = out("cantstop habits --player Frog games");
  CHECK_HAS(text, "You pick the columns at the edges too often. How often: ");
  CHECK_HAS(text, "The costs are the coach's estimates.");
  CHECK_HAS(out("cantstop habits --player Master games --json"), R"("habits":[],"exact":false)");
}

TEST_CASE_FIXTURE(Shell, "a review is kept, and made again if its file is damaged") {
  for (const std::string command : {"slide5 review --json 3 1 3 1 3 1 3 1 5 1",
                                    "cantstop review 1536 4+11 stop 2345 5+9 1126 2 resign"}) {
    const std::string first = out(command);
    const std::string files = "ls -i .cache/slide-stop/reviews";
    const std::string before = out(files);
    CHECK(out(command) == first);
    CHECK(out(files) == before);

    out("sed -i '2s/ 3f/ 3e/g' .cache/slide-stop/reviews/*");
    const std::string damaged = out(files);
    CHECK(out(command) == first);
    CHECK(out(files) != damaged);
  }
}

}  // namespace slidestop::test
