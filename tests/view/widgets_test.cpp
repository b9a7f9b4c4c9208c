#include <fmt/format.h>

#include "support/golden.hpp"
#include "support/screen_driver.hpp"

namespace slidestop::test {
namespace {

TEST_CASE("the help window lists every key, with the meanings in one column") {
  for (const Game game : all_games) {
    ScreenDriver driver(record_of(game, "start"));
    driver.press(U'h');
    const auto& rows = driver.top<app::PageLayer>().blocks.at(0).rows;
    const view::InteractiveCanvas canvas = driver.canvas();
    const auto [column, top] = find_text(canvas, rows.at(0).at(1).english());
    for (int y = top; y < top + std::ssize(rows) && y < 22; ++y) {
      CHECK(canvas.at(column - 1, y).glyph[0] == U' ');
      CHECK(canvas.at(column, y).glyph[0] != U' ');
    }
  }
}

TEST_CASE("every row of a menu can be clicked where it is written, at every size") {
  for (const Size size : {Size{80, 24}, {120, 36}, {240, 67}}) {
    for (const char* const place : {"new", "settings", ""}) {
      ScreenDriver driver({.game = Game::cantstop}, size);
      if (*place != '\0') driver.shortcut(place);
      driver.run_until_idle();
      const view::InteractiveCanvas canvas = driver.canvas();
      const int rows = static_cast<int>(driver.menu().rows.size()) - (*place == '\0' ? 1 : 0);
      for (int row = 0; row < rows; ++row) {
        const auto [x, y] =
            find_text(canvas, fmt::format(" {}  ", driver.menu().rows[row].label.english()));
        CHECK(canvas.hotspot_at(x + 1, y) == controller::pick(row));
      }
    }
  }
}

TEST_CASE("a rival is calm on a person's turn, thinks on its own, and is beaten at the end") {
  ScreenDriver driver(record_of(Game::slide5, "...../...../xxxx./oo.../oo... x", "Ada,cpu:fox"));
  CHECK(driver.screen.panel().faces[1] == app::Face::calm);
  driver.press(controller::key::enter);
  driver.run_until_idle();
  CHECK(driver.screen.panel().faces[1] == app::Face::beaten);
  const ScreenDriver waiting(record_of(Game::slide5, "start then 3", "Ada,cpu:fox"));
  CHECK(waiting.screen.panel().faces[1] == app::Face::thinking);
}

TEST_CASE("text never breaks the grid, whatever it holds and wherever it is cut") {
  view::InteractiveCanvas canvas({6, 2});
  canvas.write(0, 0, "a\x1b[李李", {});
  canvas.write(-1, 1, "李e\u0301李李", {});
  canvas.write(3, 1, "x", {});
  for (int y = 0; y < 2; ++y) {
    CHECK(display_width(canvas.text_of_row(y)) == 6);
    CHECK(printable(canvas.text_of_row(y)) == canvas.text_of_row(y));
  }
}

}  // namespace
}  // namespace slidestop::test
