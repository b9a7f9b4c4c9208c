#include <set>

#include "app/menus/navigation.hpp"
#include "helpers.hpp"

namespace slidestop::test {
namespace {

void open_profile(AppDriver& driver) {
  driver.choose("My games");
  driver.choose("My profile");
}

int stars_against_mouse(AppDriver& driver) {
  driver.run([](app::App& app) { app.return_to_title(); });
  driver.choose("Play a rival");
  const int stars = driver.row("Mouse").look.stars();
  driver.run([](app::App& app) { app.return_to_title(); });
  return stars;
}

TEST_CASE("only a household of several is asked who is playing") {
  CHECK(AppDriver(at_title(Game::slide5, {"Ada"})).menu().form == app::Menu::Form::title);

  app::Launch launch = at_title(Game::slide5, {"Ada", "Ben"});
  AppDriver asked(launch);
  asked.choose("Ben");
  CHECK(asked.app.preferences().profile().name == "Ben");
  CHECK(asked.services.settings.profile == "Ben");

  launch.profile = "BEN";
  const AppDriver told(launch);
  CHECK(told.menu().form == app::Menu::Form::title);
  CHECK(told.app.preferences().profile().name == "Ben");
}

TEST_CASE("each profile has its own ticks and stars") {
  app::Launch launch = at_title(Game::slide5, {"Ada", "Ben"});
  AppDriver driver(launch, {won_game("Ada,cpu:mouse", 1)});
  driver.choose("Ada");
  driver.run([](app::App& app) { app.library().add_achievement("lesson-one"); });
  CHECK(stars_against_mouse(driver) == 2);
  driver.shortcut("profile");
  driver.choose("Ben");
  CHECK(driver.app.library().done().empty());
  CHECK(stars_against_mouse(driver) == 0);
}

TEST_CASE("the names in the games of version 1.0 become profiles, which keep its ticks") {
  app::Launch launch{.game = Game::slide5, .has_profiles = false};
  launch.household.achievements = {{Game::slide5, "lesson-one"}};
  AppDriver driver(launch, {won_game("Ada,Blue", 1), won_game("ben,ADA", 2)});
  REQUIRE(driver.services.profiles.size() == 2);
  for (const session::Profile& profile : driver.services.profiles) {
    CHECK(
        driver.app.preferences().household().done_by(profile, Game::slide5).contains("lesson-one"));
  }
}

TEST_CASE("a new name keeps the stars and the face, and another's name is refused") {
  app::Launch launch = at_title(Game::slide5, {"Ada", "Ben"});
  launch.profile = "Ada";
  AppDriver driver(launch, {won_game("Ada,cpu:mouse", 1)});
  const std::string face = app::portrait_of(driver.app, {"Ada"});
  open_profile(driver);
  driver.choose("Name");
  driver.submit("ben");
  CHECK_FALSE(driver.top<app::TextEntry>().problem.empty());
  driver.submit("Addy");
  CHECK(driver.app.preferences().profile().name == "Addy");
  CHECK(app::portrait_of(driver.app, {"Addy"}) == face);
  CHECK(stars_against_mouse(driver) == 2);
}

TEST_CASE("people at one table look different, and keep their faces once they have profiles") {
  AppDriver driver(on_board(record_of(Game::cantstop, "start players=4", "Mia,Max,Green,Ada")));
  const auto faces = app::portraits_of(driver.app, driver.record().seats);
  CHECK(std::set(faces.begin(), faces.end()).size() == 4);
  take(driver, "roll");
  REQUIRE(driver.app.preferences().household().members().size() == 3);
  CHECK(app::portraits_of(driver.app, driver.record().seats) == faces);
}

TEST_CASE("someone who joins a household is led to the lessons, not into another's game") {
  Record unfinished = record_of(Game::slide5, "start then 1", "Ada,cpu:mouse");
  unfinished.id = 1;
  AppDriver driver(at_title(Game::slide5, {"Ada", "Ben"}), {unfinished});
  driver.choose("Ben");
  CHECK(driver.menu().default_row == driver.find_row("Learn to play"));
  driver.shortcut("profile");
  driver.choose("Ada");
  CHECK(driver.menu().default_row == driver.find_row("Continue"));
}

TEST_CASE("removing a profile deletes no game") {
  app::Launch launch = at_title(Game::slide5, {"Ada", "Ben"});
  launch.profile = "Ada";
  AppDriver driver(launch, {won_game("Ada,cpu:mouse", 1)});
  open_profile(driver);
  driver.choose("Remove this profile");
  driver.choose("Yes, remove");
  CHECK(driver.app.preferences().profile().name == "Ben");
  CHECK(driver.services.games.size() == 1);
}

TEST_CASE("the coach stops only the player who has asked for that") {
  app::Launch launch = on_board(record_of(Game::slide5, "start then 1 3 1 3 1 3 1"));
  launch.household.profiles = {{"Ada"}, {.name = "Ben", .coach = true}};
  AppDriver ben(launch);
  take(ben, "5");
  CHECK(ben.board().session().waits_for() == session::Session::Wait::prompt);

  std::swap(launch.household.profiles[0].coach, launch.household.profiles[1].coach);
  AppDriver ada(launch);
  take(ada, "5");
  CHECK(ada.record().history.size() == 8);
}

}  // namespace
}  // namespace slidestop::test
