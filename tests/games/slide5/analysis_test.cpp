#include "helpers.hpp"
#include "support/golden.hpp"

namespace slidestop::slide5::ui {
namespace {

void analyse(ScreenDriver& driver, std::string_view position) {
  const Record game = game_at(position);
  driver.run([&](app::App& app) { app::open_analysis(app, game, game.history.size()); });
  driver.run_until_idle();
}

/// The slots that can be clicked in one screen column of the side panel, from the top down.
std::vector<int> listed_slots(const view::InteractiveCanvas& canvas, int column) {
  std::vector<int> slots;
  for (int y = 0; y < canvas.size().rows; ++y) {
    const auto input = canvas.hotspot_at(column, y);
    if (input && input->kind == controller::Input::Kind::pick) slots.push_back(input->index);
  }
  return slots;
}

TEST_CASE("the analysis board lists all ten slots from best to worst, even at 80x24") {
  for (const std::string_view position : {in_danger, empty_handed}) {
    ScreenDriver driver({.game = Game::slide5});
    analyse(driver, position);
    std::vector<int> ranked;
    for (const Choice& choice : driver.board().session().advice().study.choices) {
      ranked.push_back(move_of(choice.action).slot);
    }
    const view::InteractiveCanvas canvas = driver.canvas();
    INFO(test::text_of(canvas));
    std::vector<int> listed = listed_slots(canvas, 48);
    for (const int slot : listed_slots(canvas, 77)) listed.push_back(slot);
    CHECK(listed.size() == slot_count);
    CHECK(listed == ranked);
    CHECK(shown_model(driver).ticked_slot == ranked.front());
    CHECK(test::text_of(canvas).find(to_string(driver.record().history.current())) !=
          std::string::npos);
    test::check_legible(canvas);
  }
}

TEST_CASE("the winning line can be played out on the analysis board, and stepped back") {
  ScreenDriver driver({.game = Game::slide5});
  const std::string fork = "...../x...o/xo..o/oxx.x/xo..o x";
  analyse(driver, fork);
  const std::vector<Action> line = driver.board().session().advice().study.line;
  REQUIRE(line.size() == 3);
  driver.services.holds_jobs = true;
  for (const Action& action : line) play_slot(driver, move_of(action).slot);
  CHECK(driver.record().winning_player() == 0);
  driver.press(U"uuu");
  CHECK(to_string(driver.record().history.current()) == fork);
}

}  // namespace
}  // namespace slidestop::slide5::ui
