// One press is one action, through a real terminal's bytes.

#include <doctest/doctest.h>

#include "harness/home.hpp"
#include "harness/window.hpp"

namespace slidestop::e2e {
namespace {

int actions_after_quitting(Window& window, const Home& home, Game game) {
  REQUIRE(window.quit());
  return home.games(game).at(0).history.size();
}

TEST_CASE("a double press or a held key plays for one player only") {
  for (const std::string& keys : {std::string("\r\r"), std::string("\r "), std::string(40, '\r')}) {
    const Home home;
    Window window(home.two_players(Game::slide5));
    REQUIRE(window.is_drawn());
    window.type(keys);
    CHECK(actions_after_quitting(window, home, Game::slide5) == 1);
  }
}

TEST_CASE("a held key leaves the result on the screen") {
  const Home home;
  Window window(home.command(Game::slide5, {"--players", "Ada,Bob", "--no-animation", "--position",
                                            "start then 1 2 1 2 1 2 1 2"}));
  REQUIRE(window.is_drawn());
  window.type('1' + std::string(40, '\r'));
  CHECK(window.shows("Ada wins"));
  CHECK(actions_after_quitting(window, home, Game::slide5) == 9);
  CHECK(home.games(Game::slide5).size() == 1);
}

TEST_CASE("a double-click on a pairing climbs, and does not roll as well") {
  const Home home;
  Window window(home.command(
      Game::cantstop, {"--players", "A,B", "--no-animation", "--position",
                       "3,2,0,4,11,12,0,2,0,1,0/0,0,7,3,0,8,11,2,0,0,1 then roll:3446"}));
  REQUIRE(window.shows("1)"));
  const std::string click = click_at(window.screen().find("1)").value());
  window.type(click + click);
  CHECK(actions_after_quitting(window, home, Game::cantstop) == 2);
}

TEST_CASE("a paste is never taken for keys") {
  const Home home;
  Window window(home.two_players(Game::slide5));
  REQUIRE(window.is_drawn());
  window.type("3\r4\r" + pasted("sudo du 5 \rqy\r"));
  CHECK(window.shows("Move 3"));
  CHECK(actions_after_quitting(window, home, Game::slide5) == 2);
}

}  // namespace
}  // namespace slidestop::e2e
