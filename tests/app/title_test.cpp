#include "helpers.hpp"
#include "rules/rivals.hpp"
#include "support/seat_names.hpp"

namespace slidestop::test {
namespace {

const app::Row& row_at_cursor(const AppDriver& driver) {
  return driver.menu().rows.at(driver.top<app::MenuLayer>().cursor());
}

void press_enter(AppDriver& driver) { driver.choose(row_at_cursor(driver).label.english()); }

TEST_CASE("the game chooser opens on the game that was chosen last") {
  AppDriver first({});
  first.choose("Can't Stop");
  CHECK(row_at_cursor(AppDriver({.settings = first.services.settings})).look.game ==
        Game::cantstop);
}

TEST_CASE("the home screen has five entries, leads to the other game, and offers Continue first") {
  for (const Game game : all_games) {
    Record unfinished = record_of(game, "start");
    unfinished.id = 5;
    REQUIRE(unfinished.take(choices_of(unfinished.history.current()).front()));
    AppDriver driver(at_title(game), {unfinished});
    CHECK(std::get<app::HomeProgress>(driver.menu().content).entries == 1 + 5);
    CHECK(row_at_cursor(driver).label.english() == "Continue");
    press_enter(driver);
    CHECK(driver.record().id == unfinished.id);
    CHECK(driver.record().history == unfinished.history);

    driver.run([](app::App& app) { app.return_to_title(); });
    driver.shortcut("switch");
    CHECK(driver.app.game() != game);
    CHECK(driver.find_row("Continue") == -1);
    CHECK(driver.app.layers().size() == 1);
  }
}

TEST_CASE("the home screen shows the player's own stars, next rival and nearest badge") {
  AppDriver driver(
      at_title(Game::slide5, {"Ada"}),
      {won_game("Ada,cpu:mouse", 1), won_game("Ada,cpu:bunny", 2), won_game("Ben,cpu:owl", 3)});
  CHECK(std::get<app::HomeProgress>(driver.menu().content).stars == 4);
  CHECK(driver.row("Hat trick").value.english() == "2/3");
  CHECK(driver.row("Three puzzles").value.english() == "0/3");
  CHECK(row_at_cursor(driver).label.english() == "Play Frog");
  press_enter(driver);
  CHECK(computer_id(driver.record().seats.at(1)) == "frog");
}

TEST_CASE("the ladder offers the rival above the highest beaten, and no higher") {
  AppDriver driver(at_title(Game::slide5, {"Ada"}),
                   {won_game("Ada,cpu:mouse", 1), won_game("Ada,cpu:mouse", 2)});
  driver.choose("Play a rival");
  CHECK(driver.row("Mouse").look.stars() == 3);
  CHECK(row_at_cursor(driver).look.portrait == "bunny");
  driver.choose("Frog");
  CHECK(driver.menu().form == app::Menu::Form::ladder);
  CHECK_FALSE(driver.app.hint().empty());
}

TEST_CASE("a win offers the next rival to whoever won") {
  Record game = record_of(Game::slide5, "start then 1 3 1 3 1 3 1 3", "Ada,cpu:mouse");
  app::Launch launch = on_board(game);
  launch.profile = "Ben";
  AppDriver driver(launch);
  take(driver, "1");
  next(driver);
  CHECK(row_at_cursor(driver).label.english() == "Play Bunny");
  press_enter(driver);
  CHECK(names_of(driver.record().seats) == std::vector<std::string>{"Bunny", "Ada"});
}

TEST_CASE("a fair game gets harder with clean wins") {
  const auto rung_after = [](int wins) {
    std::vector<Record> games;
    for (int id = 1; id <= wins; ++id) games.push_back(won_game("Ada,cpu:cat", id));
    AppDriver driver(at_title(Game::slide5, {"Ada"}), games);
    driver.shortcut("fair");
    const auto& seats = driver.record().seats;
    return rung_of(seats[0].is_computer() ? computer_id(seats[0]) : computer_id(seats[1])).value();
  };
  CHECK(rung_after(0) == 0);
  CHECK(rung_after(3) > 4);
}

TEST_CASE("a flag overrules a setting without being saved, until the player changes it") {
  AppDriver driver({.game = Game::slide5, .theme = session::Theme::light, .no_animation = true});
  driver.shortcut("settings");
  driver.choose("Coach");
  CHECK(driver.services.settings == session::Settings{.coach = true});
  CHECK_FALSE(driver.app.preferences().settings().animation);
  driver.choose("Animation");
  driver.choose("Theme");
  CHECK(driver.app.preferences().settings().animation);
  CHECK(driver.services.settings.theme == session::Theme::high_contrast);
}

TEST_CASE("a copy that cannot be saved keeps its entry open, with the cause") {
  AppDriver driver(at_title(Game::slide5), {won_game("Ada,Ben", 1)});
  driver.choose("Me");
  driver.choose("Past games");
  press_enter(driver);
  driver.choose("Save a copy");
  driver.submit("/nowhere");
  CHECK(driver.top<app::TextEntry>().text == "/nowhere");
  CHECK_FALSE(driver.top<app::TextEntry>().problem.empty());
  driver.submit("~/game.txt");
  CHECK(dynamic_cast<app::PageLayer*>(&driver.app.layers().top()) != nullptr);
}

}  // namespace
}  // namespace slidestop::test
