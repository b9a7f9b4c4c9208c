#include "engine/puzzle.hpp"
#include "helpers.hpp"
#include "parts.hpp"

namespace slidestop::slide5::ui {
namespace {

TEST_CASE("a tip stars its slot, and lights the four that it speaks of") {
  ScreenDriver driver(game_at(in_danger));
  driver.press(U't');
  const BoardModel model = shown_model(driver);
  CHECK(model.ticked_slot == 9);
  CHECK((model.coach_cells & lane(9)) == lane(9));
}

TEST_CASE("of ten equal slots, none is ticked") {
  session::Advice advice{Move{1}, {Claim{.kind = Claim::Kind::all_draw, .slots = 0b1111111111}}};
  CHECK(ticked_slot(advice) == 0);
  advice.reasons = {Claim{.kind = Claim::Kind::all_draw, .slots = 0b11}};
  CHECK(ticked_slot(advice) == 1);
}

TEST_CASE("asked why, the coach lights the other player's four and not the bad lane") {
  ScreenDriver driver(
      {.game = Game::slide5, .opened = game_at(in_danger), .settings = {.coach = true}});
  play_slot(driver, 1);
  REQUIRE(driver.board().session().prompt().has_value());
  driver.press(U'w');
  const BoardModel model = shown_model(driver);
  CHECK(model.coach_cells == lane(9));
  CHECK(model.threat_slot == 9);
}

/// Opens the first puzzle with that task and length.
const Puzzle& open_puzzle(ScreenDriver& driver, Puzzle::Task task, int moves) {
  const std::vector<Puzzle>& all = tutor().puzzles();
  const auto found = std::ranges::find_if(
      all, [&](const Puzzle& puzzle) { return puzzle.task == task && puzzle.moves == moves; });
  REQUIRE(found != all.end());
  driver.run([&](app::App& app) {
    app::start_puzzle(app, {.puzzle = static_cast<int>(found - all.begin())});
  });
  driver.run_until_idle();
  return *found;
}

TEST_CASE("a puzzle gives a hint with no star, and the answer only when asked again") {
  ScreenDriver driver({.game = Game::slide5});
  const Puzzle& puzzle = open_puzzle(driver, Puzzle::Task::win, 2);
  driver.press(U't');
  CHECK(shown_model(driver).ticked_slot == 0);
  CHECK(shown_model(driver).coach_cells != 0);
  driver.press(U't');
  CHECK(shown_model(driver).ticked_slot == move_of(puzzle.answer).slot);
}

TEST_CASE("a wrong try at a puzzle is explained, and the answer is not given away") {
  ScreenDriver driver({.game = Game::slide5});
  const Puzzle& puzzle = open_puzzle(driver, Puzzle::Task::defend, 1);
  play_slot(driver, 1 + move_of(puzzle.answer).slot % slot_count);
  const session::Advice& advice = driver.board().session().advice();
  CHECK(driver.record().history.size() == 0);
  CHECK(shown_model(driver).ticked_slot == 0);
  CHECK(shown_model(driver).coach_cells != 0);
  for (const auto& reason : advice.reasons) CHECK(!reveals_best(std::get<Claim>(reason)));
}

}  // namespace
}  // namespace slidestop::slide5::ui
