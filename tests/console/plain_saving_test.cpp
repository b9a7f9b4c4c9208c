#include "console/child.hpp"

namespace slidestop::console {

TEST_CASE_FIXTURE(test::ConsoleFixture, "a resumed game goes on mid-turn, with the same dice") {
  const test::Words solo{"--players", "Ada", "--seed", "5"};
  plain(Game::cantstop, solo, "\n1\n\n");
  const History unbroken = saved_game(Game::cantstop).history;
  remove_all(folders.state);

  CHECK_HAS(plain(Game::cantstop, solo, "\n"), "The game is saved.");
  CHECK_HAS(plain(Game::cantstop, {"--resume"}, "1\n\n"), "Top square");
  CHECK(saved_game(Game::cantstop).history == unbroken);
}

TEST_CASE_FIXTURE(test::ConsoleFixture, "a signal saves and exits, and a kill loses nothing") {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGKILL}) {
    remove_all(folders.state);
    test::Child child = start_plain(Game::slide5, {});
    child.type("3\n");
    child.wait_for("Red played slot 3.");
    child.signal(signal);
    CHECK(child.finish().status == (signal == SIGKILL ? 128 + signal : 0));
    CHECK(saved_actions(Game::slide5) == "3");
  }
}

TEST_CASE_FIXTURE(test::ConsoleFixture,
                  "starting and leaving at once does not hide the last game") {
  plain(Game::slide5, {}, "3\n");
  CHECK_HAS(plain(Game::slide5, {}, "q\ny\n"), "You have an unfinished game.");
  CHECK_HAS(plain(Game::slide5, {"--resume"}, ""), "It is Blue's turn.");
}

TEST_CASE_FIXTURE(test::ConsoleFixture,
                  "when saving fails there is one warning, and play goes on") {
  test::put_file(home / ".local", "a file in the folder's way");
  const std::string text = plain(Game::slide5, {}, "1\n2\n1\n2\n1\n2\n1\n2\n1\n");
  CHECK(test::occurrences(text, "Warning") == 1);
  CHECK_HAS(text, "Red wins!");
  CHECK_FALSE(test::has(plain(Game::slide5, {}, "1\n"), "is saved"));
}

TEST_CASE_FIXTURE(test::ConsoleFixture, "faulty settings and a cut-off record are told of") {
  test::put_file(folders.config / "settings.txt", "slide-stop settings 1\npace: 3");
  const std::string file = test::put_file(home / "cut", "slide-stop record 1\nactions:\n3 1");
  const std::string text = plain(Game::slide5, {"--load", file}, "");
  CHECK_HAS(text, "settings.txt, line 2: '3' is not a pace");
  CHECK_HAS(text, "The game goes on from the part that is whole (1 action).");
}

}  // namespace slidestop::console
