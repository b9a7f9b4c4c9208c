// The queries that the games send to a terminal, and how they handle its replies.

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <csignal>

#include "harness/home.hpp"
#include "harness/mirror.hpp"

namespace slidestop::e2e {
namespace {

const std::string device_attributes = "\x1b[?62;22c";
const std::string white_background = "\x1b]11;rgb:ffff/ffff/ffff\x1b\\";

CommandLine without_replies(const Home& home) {
  CommandLine command = home.game_of(Game::slide5);
  command.sends_replies = false;
  return command;
}

bool appears_with(Window& window, view::Display display) {
  return Mirror(Home().game_of(Game::slide5), display).appears_in(window);
}

TEST_CASE("the first frame waits for no answer, and a late one changes it") {
  const Home home;
  Window window(without_replies(home));
  REQUIRE(appears_with(window, {}));
  REQUIRE(window.sends("\x1b[6n"));
  REQUIRE(window.sends("\x1b]11;?"));
  SUBCASE("a light background") {
    window.type(fmt::format("\x1b[1;2R{}{}", white_background, device_attributes));
    CHECK(appears_with(window, {.light_background = true}));
  }
  SUBCASE("wide lines and blocks") {
    window.type("\x1b[1;3R" + device_attributes);
    CHECK(appears_with(window, {.wide_ambiguous = true}));
  }
  SUBCASE("an answer that comes a byte at a time") {
    for (const char byte : white_background + device_attributes) {
      REQUIRE(window.type_and_wait({&byte, 1}));
    }
    CHECK(appears_with(window, {.light_background = true}));
  }
  CHECK(window.quit());
  CHECK(home.actions(Game::slide5).empty());
}

TEST_CASE("where Cyrillic is wide, each letter is put in its place") {
  const Home home;
  CommandLine command = home.game_of(Game::slide5, "Юля,Bob");
  command.sends_replies = false;
  Window window(command);
  window.type("\x1b[1;3R" + device_attributes);
  // The emulator draws the letters narrow, so the gaps show that each was given two cells.
  CHECK(window.shows("Ю л я"));
}

TEST_CASE("the terminal's own answer overrules COLORFGBG") {
  const Home home;
  CommandLine command = without_replies(home);
  command.environment["COLORFGBG"] = "0;15";
  Window window(command);
  REQUIRE(appears_with(window, {.light_background = true}));
  window.type("\x1b]11;rgb:1010/1010/1010\a" + device_attributes);
  CHECK(appears_with(window, {}));
}

TEST_CASE("an answer that comes during the way out does not reach the shell") {
  const Home home;
  Window window(without_replies(home));
  REQUIRE(window.is_drawn());
  SUBCASE("Q") { window.type("qy"); }
  SUBCASE("a signal") { window.signal(SIGTERM); }
  // Mouse reporting is the first mode to be turned off.
  REQUIRE(window.wait_until([&] { return !window.screen().modes().mouse; }, "the way out"));
  window.type(white_background + device_attributes);
  window.finish();
  CHECK(window.has_original_modes());
  CHECK(window.transcript().find("rgb:") == std::string::npos);
  window.type("\n");
  CHECK(window.unread_input() == "\n");
}

TEST_CASE("the end of the click that quits does not reach the shell") {
  const Home home;
  Window window(without_replies(home));
  Mirror mirror(home.game_of(Game::slide5));
  mirror.type("q");
  const std::string click = click_at(mirror.place_of(controller::pick(1)));
  REQUIRE(window.is_drawn());
  const std::size_t earlier = window.transcript().size();
  window.type(device_attributes + 'q' + click.substr(0, click.size() / 2));
  REQUIRE(window.sends("\x1b[c", earlier));
  window.type(click.substr(click.size() / 2) + device_attributes);
  CHECK(window.finish() == 0);
  window.type("\n");
  CHECK(window.unread_input() == "\n");
}

TEST_CASE("a terminal that never answers is played on and left all the same") {
  const Home home;
  Window window(without_replies(home));
  window.type("3\r");
  REQUIRE(window.quit());
  CHECK(home.actions(Game::slide5) == "3");
}

TEST_CASE("the Linux console is not asked what it would print") {
  const Home home;
  CommandLine command = home.game_of(Game::slide5);
  command.environment["TERM"] = "linux";
  Window window(command);
  REQUIRE(window.quit());
  CHECK(window.transcript().find("\x1b]11") == std::string::npos);
}

}  // namespace
}  // namespace slidestop::e2e
