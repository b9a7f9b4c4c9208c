#include <set>

#include "app/menus/navigation.hpp"
#include "base/text.hpp"
#include "helpers.hpp"

namespace slidestop::test {
namespace {

void open_profile(AppDriver& driver) {
  driver.choose("Me");
  driver.choose("My profile");
}

int stars_against_mouse(AppDriver& driver) {
  driver.run([](app::App& app) { app.return_to_title(); });
  driver.choose("Play a rival");
  const int stars = driver.row("Mouse").look.stars();
  driver.run([](app::App& app) { app.return_to_title(); });
  return stars;
}

TEST_CASE("a name that is the animal's follows a new picture, and any other name stays") {
  for (const std::string name : {"Lion", "Ada"}) {
    app::Launch launch = at_title(Game::slide5, {name});
    launch.household.profiles.front().portrait = "lion";
    AppDriver driver(launch);
    open_profile(driver);
    driver.choose("Picture");
    driver.choose("Koala");
    CHECK(driver.app.preferences().profile().name == (name == "Lion" ? "Koala" : name));
    CHECK(driver.app.preferences().profile().portrait == "koala");
  }
}

TEST_CASE("someone new who types no name picks an animal that is free") {
  AppDriver driver(at_title(Game::slide5, {"Lion"}));
  driver.shortcut("profile");
  driver.choose("Someone new");
  driver.submit("");
  CHECK(driver.find_row("Lion") == -1);
  driver.choose("Pig");
  CHECK(driver.app.preferences().profile().name == "Pig");
  CHECK(driver.menu().form == app::Menu::Form::title);
}

TEST_CASE("a guest who goes by an animal's name has its picture") {
  const AppDriver driver(at_title(Game::slide5, {"Ada"}));
  for (const std::string animal : {"Penguin", "Lion", "Pig"})
    CHECK(app::portrait_of(driver.app, {.name = animal, .occupant = RemotePerson{}}) ==
          lower_case(animal));
}

TEST_CASE("leaving a game puts the home screen's cursor on Continue") {
  AppDriver driver(at_title(Game::slide5, {"Ada"}));
  driver.choose("Play together");
  driver.choose("New game");
  driver.choose("Start");
  take(driver, "3");
  driver.run([](app::App& app) { app.return_to_title(); });
  CHECK(driver.top<app::MenuLayer>().cursor() == driver.find_row("Continue"));
}

TEST_CASE("only a household of several is asked who is playing") {
  CHECK(AppDriver(at_title(Game::slide5, {"Ada"})).menu().form == app::Menu::Form::title);

  app::Launch launch = at_title(Game::slide5, {"Ada", "Ben"});
  AppDriver asked(launch);
  asked.choose("Ben");
  CHECK(asked.app.preferences().profile().name == "Ben");
  CHECK(asked.services.settings.profile == "Ben");

  launch.profile = "BEN";
  launch.may_ask_who = false;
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

TEST_CASE("the first start asks for an animal, whose name will do, or takes a typed name") {
  const app::Launch launch{.game = Game::slide5, .may_ask_who = true};
  AppDriver picked(launch);
  picked.choose("Koala");
  CHECK(picked.menu().form == app::Menu::Form::title);
  CHECK(picked.services.household.members().at(0).name == "Koala");
  CHECK(picked.services.household.members().at(0).portrait == "koala");

  AppDriver typed(launch);
  typed.shortcut("name");
  typed.submit("Mia");
  typed.choose("Pig");
  CHECK(typed.menu().form == app::Menu::Form::title);
  CHECK(typed.app.preferences().profile().name == "Mia");
  CHECK(typed.app.preferences().profile().portrait == "pig");
}

void add_player(AppDriver& driver, const std::string& name) {
  driver.shortcut("profile");
  driver.choose("Someone new");
  driver.submit(name);
}

TEST_CASE("nameless stars are offered to each new person once, and go to whoever says yes") {
  app::Launch launch{.game = Game::slide5, .may_ask_who = true};
  AppDriver driver(launch, {won_game("Player,cpu:mouse", 1)});
  driver.choose("Lion");
  driver.choose("No, not me");
  CHECK(stars_against_mouse(driver) == 0);
  launch.household = driver.services.household;
  CHECK(AppDriver(launch, driver.services.games).menu().form == app::Menu::Form::title);

  add_player(driver, "Mia");
  driver.choose("Yes, they are mine");
  driver.choose("Pig");
  CHECK(stars_against_mouse(driver) == 2);
  add_player(driver, "Max");
  CHECK(driver.menu().title.english() == "Your picture");
}

TEST_CASE("a newcomer with a removed person's name gets their games only by saying so") {
  app::Launch launch = at_title(Game::slide5, {"Ada"});
  launch.household.add(person("Sam"));
  launch.household.profiles.back().removed = true;
  Record won = won_game("Sam,cpu:mouse", 1);
  won.seats[0].occupant = LocalPerson{person("Sam").id};
  AppDriver driver(launch, {won});
  add_player(driver, "sam");
  driver.choose("No, not me");
  driver.choose("Pig");
  CHECK(stars_against_mouse(driver) == 0);
  open_profile(driver);
  driver.choose("Earlier games");
  driver.choose("Yes, they are mine");
  CHECK(stars_against_mouse(driver) == 2);
}

TEST_CASE("a name that was given up is free, and its old owner keeps their place in set-up") {
  app::Launch launch = at_title(Game::slide5, {"Sam", "Ben"});
  launch.settings.lineups[Game::slide5].seats = *parse_seats(Game::slide5, "Sam,Ben");
  AppDriver driver(launch);
  driver.choose("Sam");
  driver.run(
      [](app::App& app) { REQUIRE(app.preferences().rename_profile(person("Sam"), "Samuel")); });
  add_player(driver, "Sam");
  driver.choose("Pig");
  CHECK(driver.app.preferences().profile().id != person("Sam").id);
  driver.shortcut("new");
  driver.choose("Start");
  CHECK(driver.record().seats[0].name == "Samuel");
  CHECK(driver.record().seats[0].profile() == person("Sam").id);
}

TEST_CASE("today's challenges go by the day on which they are chosen") {
  AppDriver driver(at_title(Game::cantstop, {"Ada"}));
  driver.choose("Puzzles");
  driver.choose("Today's challenges");
  driver.choose("Today's solo game");
  driver.services.date = "2031-03-15";
  driver.choose("Play");
  CHECK(driver.record().daily == "2031-03-15");
}

TEST_CASE("a new name keeps the stars and the face, and another's name is refused") {
  app::Launch launch = at_title(Game::slide5, {"Ada", "Ben"});
  launch.profile = "Ada";
  launch.may_ask_who = false;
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
  launch.may_ask_who = false;
  AppDriver driver(launch, {won_game("Ada,cpu:mouse", 1)});
  open_profile(driver);
  driver.choose("Remove this profile");
  driver.choose("Yes, remove");
  CHECK(driver.app.preferences().profile().name == "Ben");
  CHECK(driver.services.games.size() == 1);
}

TEST_CASE("the coach stops only the player who has asked for that") {
  app::Launch launch = on_board(record_of(Game::slide5, "start then 1 3 1 3 1 3 1"));
  launch.household = household_of({"Ada", "Ben"});
  launch.household.profiles[1].coach = true;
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
