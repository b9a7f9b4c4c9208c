#include "app/boards/editor.hpp"

#include <fmt/format.h>

#include <set>

#include "helpers.hpp"
#include "screen/position_editor.hpp"

namespace slidestop::slide5::ui {
namespace {

/// Opens the editor on an empty board, with the engine's jobs held back.
struct EditorDriver : ScreenDriver {
  EditorDriver() : ScreenDriver({.game = Game::slide5}) {
    services.holds_jobs = true;
    run([](app::App& opened) { app::open_editor(opened, State()); });
    run_until_idle();
  }

  app::EditorLayer& editor() const { return top<app::EditorLayer>(); }
  const Slide5PositionEditor& position_editor() const {
    return static_cast<const Slide5PositionEditor&>(screen.position_editor());
  }
  void paste(const std::string& text) {
    act({.kind = controller::Input::Kind::paste, .text = text});
  }
};

TEST_CASE("the arrows reach every cell of the editor") {
  EditorDriver driver;
  std::set<int> reached;
  for (int step = 0; step < cell_count; ++step) {
    driver.press(key::right);
    reached.insert(driver.position_editor().cursor());
  }
  CHECK(reached.size() == cell_count);
  driver.press(std::u32string(2, key::down));
  CHECK(driver.position_editor().cursor() == 16);
  driver.press(std::u32string(2, key::up));
  CHECK(driver.position_editor().cursor() == 20);
}

TEST_CASE("keys and clicks change chips and the turn, and the notation follows") {
  EditorDriver driver;
  driver.press(std::u32string{U' ', key::right, U'o', key::tab});
  CHECK(driver.editor().notation() == "...../...../...../o..../x.... o");
  const BoardPoint left_corner = small_layout().centre_of(0);
  for (const char* const first_lane : {"x....", "o....", "....."}) {
    click(driver, left_corner);
    CHECK(driver.editor().notation().starts_with(first_lane));
  }
  driver.press(key::enter);
  CHECK(driver.board().is_analysis());
  CHECK(to_string(driver.record().history.current()) == "...../...../...../o..../x.... o");
}

TEST_CASE("a chip that no push could have put there is lit, and the editor stays open") {
  EditorDriver driver;
  constexpr int middle = 12;
  click(driver, small_layout().centre_of(middle));
  CHECK(!driver.editor().problem().empty());
  CHECK(driver.position_editor().unreachable_chips() == cell_bit(middle));
  driver.press(key::enter);
  for (const int cell : {10, 11}) click(driver, small_layout().centre_of(cell));
  CHECK(driver.editor().problem().empty());
  CHECK(driver.position_editor().unreachable_chips() == 0);
}

TEST_CASE("a pasted position takes the board's place, and nonsense leaves it alone") {
  EditorDriver driver;
  driver.paste(fmt::format("{}\n", in_danger));
  CHECK(driver.position_editor().notation() == in_danger);
  driver.paste("xxxxx\x1b[2J");
  CHECK(!driver.app.hint().empty());
  CHECK(driver.position_editor().notation() == in_danger);
}

TEST_CASE("a seventeenth chip is refused, and can be taken off again") {
  EditorDriver driver;
  driver.paste("xxx../ooo.o/oooxo/oooxo/oooxo x");
  click(driver, small_layout().centre_of(8));
  CHECK(driver.editor().problem().empty());
  driver.press(U'o');
  CHECK(!driver.editor().problem().empty());
  driver.press(key::backspace);
  CHECK(driver.editor().problem().empty());
}

}  // namespace
}  // namespace slidestop::slide5::ui
