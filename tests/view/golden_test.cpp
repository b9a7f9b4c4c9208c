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
    // The key bar names the next game, so it changes when a game is added.
    canvas.fill(canvas.area().cut_bottom(1), {view::white, view::black});
    check_golden(fmt::format("view/screens/title-{}", name_of(game)), canvas);
  }
}

TEST_CASE("set-up looks as it did, in colour and in ASCII") {
  ScreenDriver driver({.game = Game::cantstop, .profile = "Ada"});
  driver.shortcut("new");
  driver.run_until_idle();
  check_golden("view/screens/setup", driver.canvas());
  driver.display = {.colors = 0, .unicode = false};
  check_golden("view/screens/setup-ascii", driver.canvas());
}

TEST_CASE("a review looks as it did") {
  ScreenDriver driver(wasteful_game());
  driver.shortcut("review");
  driver.choose("The whole game");
  driver.press(controller::key::down);
  driver.run_until_idle();
  check_golden("view/screens/review", driver.canvas());
}

}  // namespace
}  // namespace slidestop::test
