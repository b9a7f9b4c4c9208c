// One press is one action, through a real terminal's bytes.

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "harness/home.hpp"
#include "harness/mirror.hpp"

namespace slidestop::e2e {
namespace {

int actions_after_quitting(Window& window, const Home& home, Game game) {
  REQUIRE(window.quit());
  return home.games(game).at(0).history.size();
}

TEST_CASE("a double press or a held key plays for one player only") {
  for (const std::string& keys : {std::string("\r\r"), std::string("\r "), std::string(40, '\r')}) {
    const Home home;
    Window window(home.game_of(Game::slide5));
    REQUIRE(window.is_drawn());
    window.type(keys);
    CHECK(actions_after_quitting(window, home, Game::slide5) == 1);
  }
}

TEST_CASE("a held key leaves the result on the screen") {
  const Home home;
  MirroredWindow window(home.game_from(Game::slide5, "start then 1 2 1 2 1 2 1 2"));
  window.type('1' + std::string(40, '\r'));
  window.mirror.type("1\r");
  CHECK(window.matches_mirror());
  CHECK(actions_after_quitting(window, home, Game::slide5) == 9);
  CHECK(home.games(Game::slide5).size() == 1);
}

TEST_CASE("a double-click on a pairing climbs, and does nothing more") {
  const Home home;
  MirroredWindow window(home.game_from(Game::cantstop, near_the_top));
  REQUIRE(window.is_drawn());
  const std::string click = click_at(window.mirror.place_of(controller::pick(0)));
  window.type(click + click);
  CHECK(actions_after_quitting(window, home, Game::cantstop) == 2);
}

TEST_CASE("a paste is never taken for keys") {
  const Home home;
  Window window(home.game_of(Game::slide5));
  REQUIRE(window.is_drawn());
  window.type(fmt::format("3\r4\r{}6\r", pasted("sudo du 5 \rqy\r")));
  REQUIRE(window.quit());
  CHECK(home.actions(Game::slide5) == "3 4 6");
}

}  // namespace
}  // namespace slidestop::e2e
