#include "support/golden.hpp"

#include <fmt/format.h>

#include "support/sample_games.hpp"
#include "support/screen_driver.hpp"

namespace slidestop::test {
namespace {

TEST_CASE("the title looks as it did") {
  for (const Game game : {Game::slide5, Game::cantstop}) {
    ScreenDriver driver({.game = game});
    view::Canvas canvas = driver.canvas();
    // The menu's last row names the next game, so it changes when a game is added.
    const auto [x, y] = find_text(canvas, driver.menu().rows.back().label.english());
    canvas.fill({x, y, canvas.size().columns - x, 1}, canvas.at(x, y).style);
    check_golden(fmt::format("view/screens/title-{}", name_of(game)), canvas);
  }
}

TEST_CASE("set-up looks as it did, in colour and in ASCII") {
  ScreenDriver driver({.game = Game::cantstop, .profile = "Ada"});
  driver.choose("New game");
  driver.run_until_idle();
  check_golden("view/screens/setup", driver.canvas());
  driver.display = {.colors = 0, .unicode = false};
  check_golden("view/screens/setup-ascii", driver.canvas());
}

TEST_CASE("a review looks as it did") {
  ScreenDriver driver(wasteful_game());
  driver.shortcut("review");
  driver.choose("Ada's costliest move");
  driver.run_until_idle();
  check_golden("view/screens/review", driver.canvas());
}

}  // namespace
}  // namespace slidestop::test
