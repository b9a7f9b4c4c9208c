#include "rules/rivals.hpp"
#include "support/screen_driver.hpp"

namespace slidestop::test {
namespace {

namespace key = controller::key;

/// Counts the presses of Enter that lead to a board of the wanted kind. Returns -1 if none do.
int enters_to(bool (app::BoardLayer::*is_wanted)() const, ScreenDriver& driver) {
  for (int presses = 0; presses < 10; ++presses) {
    const auto* const board = dynamic_cast<app::BoardLayer*>(&driver.app.layers().top());
    if (board != nullptr && (board->*is_wanted)()) return presses;
    driver.press(key::enter);
  }
  return -1;
}

TEST_CASE("three keys lead from the first start to a lesson, and two from a later one to a game") {
  ScreenDriver first(app::Launch{.may_ask_who = true});
  CHECK(enters_to(&app::BoardLayer::is_lesson, first) == 3);
  CHECK(first.app.preferences().profile().name == "Lion");

  Record won = record_of(Game::slide5, "start then 1 3 1 3 1 3 1 3 1", "Ada,cpu:mouse");
  won.id = 1;
  app::Launch launch{.household = household_of({"Ada"}), .may_ask_who = true};
  ScreenDriver alone(launch, {}, {won});
  CHECK(enters_to(&app::BoardLayer::is_game, alone) == 2);

  launch.household.add(person("Ben"));
  ScreenDriver family(launch, {}, {won});
  family.press(std::u32string{key::enter, U'2', U'f'});
  CHECK(family.record().history.game() == Game::cantstop);
}

TEST_CASE("a child who only presses Enter gets through the first course") {
  for (const Game game : all_games) {
    ScreenDriver driver({.game = game});
    driver.press(key::enter);
    const controller::Controls& controls =
        installed_games().at(static_cast<std::size_t>(game)).controls;
    int asked_for_arrow = 0;
    for (int keys = 0; dynamic_cast<app::BoardLayer*>(&driver.app.layers().top()) != nullptr;
         ++keys) {
      REQUIRE(keys < 300);
      driver.run_until_idle();
      const controller::Scene scene = driver.screen.scene();
      if (scene.advice.marked && !scene.cursor) ++asked_for_arrow;
      if (const auto& answer = scene.advice.marked; answer && scene.cursor)
        CHECK(scene.cursor == controls.cursor_of(scene.position(), *answer));
      driver.press(key::enter);
    }
    CHECK(asked_for_arrow == 1);
    CHECK(std::get<app::Results>(driver.menu().content).rewards.at(0).name.english() ==
          "Good pupil");
    CHECK(enters_to(&app::BoardLayer::is_game, driver) == 1);
    CHECK(computer_id(driver.record().seats.at(1)) == rival_ids.front());
  }
}

}  // namespace
}  // namespace slidestop::test
