#include <doctest/doctest.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <set>

#include "harness/home.hpp"
#include "harness/mirror.hpp"

namespace slidestop::e2e {
namespace {

const std::string not_saved = "Not saved";
const std::string ada_wins = "1\r2\r1\r2\r1\r2\r1\r2\r1\r";

std::multiset<int> lengths_of_games(const Home& home) {
  std::multiset<int> lengths;
  for (const Record& record : home.games(Game::slide5)) lengths.insert(record.history.size());
  return lengths;
}

void play_and_quit(const CommandLine& command, std::string_view keys) {
  Window window(command);
  REQUIRE(window.is_drawn());
  window.type(keys);
  REQUIRE(window.quit());
}

TEST_CASE("Continue and --resume go on in mid-turn, with the same dice") {
  const Home home;
  Mirror mirror(home.game_of(Game::cantstop));
  std::string keys;
  for (int step = 0; step < 3; ++step) keys += mirror.take_step();
  play_and_quit(home.game_of(Game::cantstop), keys);

  Window continued(home.command(Game::cantstop, {"--no-animation", "--profile", "Ada"}));
  continued.type("\r");
  REQUIRE(mirror.appears_in(continued));
  continued.type(mirror.take_step());
  REQUIRE(mirror.appears_in(continued));
  continued.signal(SIGTERM);
  continued.finish();

  Window resumed(home.command(Game::cantstop, {"--resume", "--no-animation"}));
  REQUIRE(mirror.appears_in(resumed));
  resumed.type(mirror.take_step());
  CHECK(mirror.appears_in(resumed));
  REQUIRE(resumed.quit());
  REQUIRE(home.games(Game::cantstop).size() == 1);
  CHECK(home.games(Game::cantstop)[0].history == mirror.record().history);
}

TEST_CASE("two games at once keep a file each, and so do two windows on one game") {
  const Home home;
  Window first(home.game_of(Game::slide5));
  Window second(home.game_of(Game::slide5));
  REQUIRE(first.type_and_wait("1\r"));
  second.type("2\r3\r");
  REQUIRE(second.quit());
  REQUIRE(first.quit());
  CHECK(lengths_of_games(home) == std::multiset{1, 2});

  const std::string file = home.archive(Game::slide5).list().at(0).path;
  Window owner(home.command(Game::slide5, {"--load", file}));
  REQUIRE(owner.is_drawn());
  Window guest(home.command(Game::slide5, {"--load", file}));
  // The first Enter closes the notice that the game is open elsewhere.
  guest.type("\r4\r4\r4\r");
  owner.type("5\r");
  REQUIRE(guest.quit());
  REQUIRE(owner.quit());
  CHECK(home.games(Game::slide5).size() == 3);
}

TEST_CASE("a new game keeps the unfinished one") {
  const Home home;
  MirroredWindow window(home.game_of(Game::slide5));
  REQUIRE(window.press("1\r2\r\x1b"));
  REQUIRE(window.choose("New game"));
  // Both seats go to people, so that no computer adds a move.
  window.type("\x1b[H\x1b[BBob\r\x1b[F\r3\r");
  REQUIRE(window.quit());
  play_and_quit(home.game_of(Game::slide5), "1\r2\r3\r");
  CHECK(lengths_of_games(home) == std::multiset{1, 2, 3});
}

TEST_CASE("the title says why the last game cannot be continued, and leaves its file alone") {
  const Home home;
  play_and_quit(home.game_of(Game::slide5), "1\r");
  const std::filesystem::path file = home.archive(Game::slide5).list().at(0).path;
  const std::string from_the_future = "slide-stop record 99\n";
  std::ofstream(file) << from_the_future;
  Window window(home.command(Game::slide5, {"--profile", "Ada"}));
  CHECK(window.shows("cannot be opened"));
  CHECK(window.quit());
  CHECK(file_size(file) == from_the_future.size());
}

TEST_CASE("the XDG variables say where files go, unless they are relative") {
  const Home home;
  CommandLine command = home.command(Game::slide5);
  command.environment["XDG_CONFIG_HOME"] = home.path() / "settings";
  command.environment["XDG_STATE_HOME"] = "relative";
  MirroredWindow window(command);
  REQUIRE(window.choose("Lion"));
  REQUIRE(window.press("n"));
  window.type("\r3\r");
  REQUIRE(window.quit());
  CHECK(exists(home.path() / "settings/slide-stop"));
  CHECK(!exists(home.path() / "relative"));
  CHECK(home.games(Game::slide5).size() == 1);
}

TEST_CASE("with nowhere to save there is a warning, and play goes on") {
  const Home home;
  CommandLine command = home.game_of(Game::slide5);
  SUBCASE("no HOME") { command.environment.erase("HOME"); }
  SUBCASE("a missing home") { command.environment["HOME"] = home.path() / "missing"; }
  SUBCASE("an unwritable home") { std::ofstream(home.path() / ".local") << "not a folder"; }
  SUBCASE("a limit on the size of files") {
    // ThreadSanitizer would write a file there before the program starts.
    command.environment["TMPDIR"] = home.path() / "missing";
    command.words.insert(command.words.begin(),
                         {"/bin/sh", "-c", R"(ulimit -f 0; exec "$0" "$@")"});
  }
  SUBCASE("a full disk") {
    home.set_disk_full(true);
    command = Home::with_faulty_disk(command);
  }
  Window window(command);
  window.type(ada_wins);
  CHECK(window.shows("Ada wins"));
  CHECK(window.shows(not_saved));
  REQUIRE(window.quit());
  CHECK(!exists(home.path() / "missing"));
}

TEST_CASE("when the disk has room again the warning goes, and nothing is missing") {
  const Home home;
  home.set_disk_full(true);
  Window window(Home::with_faulty_disk(home.game_of(Game::slide5)));
  window.type("1\r2\r");
  REQUIRE(window.shows(not_saved));
  home.set_disk_full(false);
  SUBCASE("after the next move") {
    window.type("3\r");
    CHECK(window.hides(not_saved));
    REQUIRE(window.quit());
    CHECK(lengths_of_games(home) == std::multiset{3});
  }
  SUBCASE("on quitting") {
    REQUIRE(window.quit());
    CHECK(lengths_of_games(home) == std::multiset{2});
  }
}

TEST_CASE("the screen never waits for a stalled disk, but the end of the program does") {
  const Home home;
  os::Descriptor stall = home.stall_disk();
  MirroredWindow window(Home::with_faulty_disk(home.game_of(Game::slide5)));
  REQUIRE(window.press(ada_wins));
  window.type("qy");
  REQUIRE(window.wait_until([&] { return window.screen().modes() == shell_modes; }, "the shell"));
  stall = os::Descriptor();
  CHECK(window.finish() == 0);
  const std::filesystem::path file = home.archive(Game::slide5).list().at(0).path;
  CHECK(std::ranges::none_of(
      std::filesystem::directory_iterator(file.parent_path()),
      [](const auto& entry) { return entry.path().extension() == ".journal"; }));
  CHECK(lengths_of_games(home) == std::multiset{9});
}

TEST_CASE("a kill loses nothing, even if the disk has never finished a save") {
  const Home home;
  const os::Descriptor stall = home.stall_disk();
  MirroredWindow window(Home::with_faulty_disk(home.game_of(Game::slide5)));
  REQUIRE(window.press("1\r2\r3\r4\r5\r"));
  window.signal(SIGKILL);
  window.finish();

  play_and_quit(home.command(Game::slide5, {"--resume"}), "6\r");
  CHECK(home.actions(Game::slide5) == "1 2 3 4 5 6");
}

}  // namespace
}  // namespace slidestop::e2e
