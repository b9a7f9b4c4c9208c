#include "helpers.hpp"
#include "parts.hpp"

namespace slidestop::slide5::ui {
namespace {

int cursor_after(std::u32string_view keys) {
  ScreenDriver driver(game_at("start"));
  driver.press(keys);
  CHECK(driver.record().history.size() == 0);
  return driver.screen.scene().cursor.value();
}

TEST_CASE("the arrows follow the edge of the diamond, and go round at its ends") {
  CHECK(cursor_after(U"") == 3);
  CHECK(cursor_after(std::u32string{key::right}) == 4);
  CHECK(cursor_after(std::u32string{key::up}) == 4);
  CHECK(cursor_after(std::u32string{U'8', key::up}) == 7);
  CHECK(cursor_after(std::u32string{U'8', key::down}) == 9);
  CHECK(cursor_after(std::u32string{U'1', key::left}) == 10);
  CHECK(cursor_after(std::u32string{U'0', key::right}) == 1);
}

TEST_CASE("one click chooses a slot, and another drops the chip") {
  for (int slot = 1; slot <= slot_count; ++slot) {
    ScreenDriver driver(game_at("start"));
    driver.press(slot == 1 ? U'2' : U'1');
    click(driver, small_layout().along(slot, -1));
    CHECK(driver.screen.scene().cursor == slot);
    CHECK(driver.record().history.size() == 0);
    click(driver, small_layout().along(slot, -1));
    CHECK(driver.record().history.actions() == std::vector<Action>{Move{slot}});
  }
}

TEST_CASE("a click on a cell chooses the lane that opens on its side of the board") {
  ScreenDriver driver(game_at("start"));
  click(driver, small_layout().centre_of(lane_of(2)[1]));
  CHECK(driver.screen.scene().cursor == 2);
  click(driver, small_layout().centre_of(lane_of(9)[1]));
  CHECK(driver.screen.scene().cursor == 9);
}

TEST_CASE("the other player's move is marked, and the cursor stays where it was left") {
  ScreenDriver driver(game_at("start"));
  play_slot(driver, 2);
  play_slot(driver, 9);
  const BoardModel model = shown_model(driver);
  CHECK(model.lit_slot == 2);
  CHECK(model.is_last(9));
  CHECK(model.last->side == Side::o);
}

}  // namespace
}  // namespace slidestop::slide5::ui
