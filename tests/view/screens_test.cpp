// Whole screens, styles included, against the files in screens/. After a change that is meant,
// run with UPDATE_SCREENS=1 and read the difference.

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "support/screen_driver.hpp"
#include "view/theme.hpp"

namespace slidestop::view {
namespace {

using test::ScreenDriver;

/// The text, then a letter for each cell's style, then what the letters stand for.
std::string with_styles(const ScreenDriver& game) {
  constexpr std::string_view letters =
      ".abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  const Canvas canvas = game.canvas();
  std::vector<Style> styles;
  std::string map;
  std::string legend;
  for (int y = 0; y < canvas.size().rows; ++y, map += '\n') {
    for (int x = 0; x < canvas.size().columns; ++x) {
      const Style style = canvas.at(x, y).style;
      const auto index = std::ranges::find(styles, style) - styles.begin();
      map += letters.at(index);
      if (index < std::ssize(styles)) continue;
      styles.push_back(style);
      legend += fmt::format("{} {} on {}{}{}\n", letters[index], style.ink, style.paper,
                            style.bold ? " bold" : "", style.reverse ? " reverse" : "");
    }
  }
  return game.screen() + '\n' + map + '\n' + legend;
}

void check_screen(const ScreenDriver& game, const std::string& name) {
  const std::string path = TESTS_FOLDER "/view/screens/" + name + ".txt";
  if (std::getenv("UPDATE_SCREENS") != nullptr) std::ofstream(path) << with_styles(game);
  std::stringstream expected;
  expected << std::ifstream(path).rdbuf();
  CAPTURE(name);
  CHECK(with_styles(game) == expected.str());
}

constexpr std::string_view full_lane = "start then 3 3 8 1 2 6 7 7 9 10 3 3 3 6 4";
constexpr std::string_view crowded_square =
    "0,1,0,2,4,5,2,0,1,0,0/1,0,7,2,0,8,0,2,0,0,1/0,0,0,2,6,1,0,4,3,1,0/0,0,0,2,0,0,0,0,0,0,0 "
    "towers=6:7,8:4";

/// The rows on which the screen has that text.
int rows_with(const ScreenDriver& game, std::string_view text) {
  const Canvas canvas = game.canvas();
  int rows = 0;
  for (int y = 0; y < canvas.size().rows; ++y)
    rows += canvas.text_of_row(y).find(text) != std::string::npos ? 1 : 0;
  return rows;
}

}  // namespace

TEST_CASE("Slide-5 previews a full lane, slides it, and rolls the chip home") {
  ScreenDriver game(Game::slide5, full_lane);
  check_screen(game, "slide5-preview");
  game.model.preferences.animation = true;
  game.type("\n");
  game.send(controller::Tick{std::chrono::milliseconds{70}});
  check_screen(game, "slide5-sliding");
  game.send(controller::Tick{std::chrono::milliseconds{350}});
  check_screen(game, "slide5-rolling-home");
}

TEST_CASE("Slide-5 lights the winning line, with colour and without") {
  ScreenDriver game(Game::slide5, "start then 7 4 1 1 2 10 7 6 7 2");
  check_screen(game, "slide5-won");
  game.display = {.colors = 0, .unicode = false};
  check_screen(game, "slide5-won-ascii");
}

TEST_CASE("Can't Stop shows four markers on a square, the preview, and wide names") {
  ScreenDriver game(Game::cantstop, std::string(crowded_square) + " dice=1536",
                    "Zoë,美咲,Cy🎲,Twenty-columns-long!");
  game.type("2");
  check_screen(game, "cantstop-pairing");
  game.display = {.colors = 0, .unicode = false};
  check_screen(game, "cantstop-pairing-ascii");
}

TEST_CASE("Can't Stop keeps a bust's dice, with why each pairing failed") {
  ScreenDriver game(Game::cantstop, "start towers=2:3,3:2,11:1");
  game.type("\n");
  REQUIRE(game.shows("Bust!"));
  check_screen(game, "cantstop-bust");
}

TEST_CASE("statistics line up whatever the names") {
  ScreenDriver game(Game::cantstop);
  game.send(
      controller::StatisticsLoaded{{{"美咲", 12, 7, 0, 4, 2, 3, 9}, {"Zoë", 3, 1, 0, 2, 0, 1}}});
  check_screen(game, "statistics");
}

TEST_CASE("both boards grow with the window") {
  ScreenDriver diamond(Game::slide5, "start");
  ScreenDriver columns(Game::cantstop, "0,0,0,0,0,13,0,0,0,0,0", "Ada");
  const int small_diamond = rows_with(diamond, "▄");
  for (ScreenDriver* game : {&diamond, &columns}) game->send(controller::Resize{{170, 54}});
  CHECK(rows_with(diamond, "▄") > 2 * small_diamond);
  const Canvas canvas = columns.canvas();
  const Ink captured = palette_for({}, {}).of(SeatColor::red).shade;
  std::set<int> captured_rows;
  for (int y = 0; y < canvas.size().rows; ++y) {
    for (int x = 0; x < canvas.size().columns; ++x) {
      if (canvas.at(x, y).style.paper == captured) captured_rows.insert(y);
    }
  }
  CHECK(captured_rows.size() == 3 * 13);
}

}  // namespace slidestop::view
