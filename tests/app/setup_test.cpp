#include "helpers.hpp"
#include "rules/rivals.hpp"
#include "rules/start.hpp"
#include "support/seat_names.hpp"

namespace slidestop::test {
namespace {

void set_option(AppDriver& driver, std::string_view label, int option) {
  driver.run([&](app::App& app) {
    driver.top<app::MenuLayer>().set(app, driver.find_row(label), option);
  });
}

void type_name(AppDriver& driver, std::string_view label, const std::string& name) {
  driver.run([&, type = driver.row(label).type](app::App& app) { type(app, ""); });
  driver.submit(name);
}

void set_up_again(AppDriver& driver) {
  driver.run([](app::App& app) { app.return_to_title(); });
  driver.shortcut("new");
}

TEST_CASE("a child alone is given the gentlest rival") {
  for (const Game game : all_games) {
    AppDriver driver(at_title(game));
    driver.shortcut("new");
    driver.choose("Start");
    CHECK(driver.record().seats.at(0).kind() == SeatKind::person);
    CHECK(computer_id(driver.record().seats.at(1)) == rival_ids.front());
    CHECK(session::credit_of(driver.record()) == session::Credit::clean);
  }
}

TEST_CASE("two seats are never one person, and a name that is none says why") {
  AppDriver driver(at_title(Game::slide5));
  driver.shortcut("new");
  type_name(driver, "Player 1", "Sam");
  type_name(driver, "Player 2", "a,b");
  CHECK_FALSE(driver.top<app::TextEntry>().problem.empty());
  driver.submit("SAM");
  CHECK(driver.top<app::TextEntry>().problem.english().starts_with("SAM is playing already"));
  driver.submit("Sue");
  driver.choose("Start");
  CHECK(names_of(driver.record().seats) == std::vector<std::string>{"Sam", "Sue"});
}

TEST_CASE("the arrows go through the rivals but not the levels, and the person comes back") {
  AppDriver driver(at_title(Game::cantstop, {"Ada"}));
  driver.shortcut("new");
  CHECK(driver.row("Player 1").options.labels.size() == rival_count + 1);
  set_option(driver, "Player 1", rival_count);
  CHECK(driver.row("Player 1").look.portrait == "owl");
  set_option(driver, "Player 1", 0);
  CHECK(driver.row("Player 1").value.english() == "Ada");
}

TEST_CASE("new seats go to the household and then to rivals, and a game can be short") {
  app::Launch launch{.game = Game::cantstop, .household = household_of({"Ada", "Ben"})};
  AppDriver driver(launch);
  driver.shortcut("new");
  CHECK(driver.row("Player 2").options.labels.front().english() == "Ben");
  set_option(driver, "Players", 3);
  set_option(driver, "Columns to win", 1);
  driver.choose("Start");
  CHECK(names_of(driver.record().seats) ==
        std::vector<std::string>{"Ada", "Mouse", "Ben", "Bunny"});
  CHECK(options_of(driver.record().history.start()).at("goal") == "1");
}

TEST_CASE("a head start and the rules are remembered, and players can take turns to begin") {
  AppDriver driver(at_title(Game::cantstop, {"Ada"}));
  driver.shortcut("new");
  set_option(driver, "Players", 2);
  set_option(driver, "Who begins", 2);
  driver.choose("Player 1");
  set_option(driver, "Head start", 1);
  driver.choose("Done");
  for (const int first : {0, 1, 2, 0}) {
    driver.choose("Start");
    CHECK(start_of(driver.record().history.start()) ==
          Start{.players = 3, .head_starts = {1}, .first = first});
    set_up_again(driver);
  }
}

TEST_CASE("a head start is remembered for a seat that has no profile too") {
  AppDriver first(at_title(Game::cantstop));
  first.shortcut("new");
  set_option(first, "Player 2", 0);
  first.choose("Player 2");
  set_option(first, "Head start", 2);
  first.choose("Done");
  first.choose("Start");
  AppDriver later({.game = Game::cantstop, .settings = first.services.settings});
  later.shortcut("new");
  later.choose("Start");
  CHECK(start_of(later.record().history.start()) == Start{.head_starts = {0, 2}});
}

TEST_CASE("a rematch changes who begins, and carries the score with the player") {
  AppDriver driver(on_board(record_of(Game::slide5, "start then 1 3 1 3 1 3 1 3")));
  take(driver, "1");
  driver.shortcut("rematch");
  CHECK(driver.record().seats.at(0).name == "Ben");
  CHECK(driver.board().score() == std::array{0, 1, 0, 0});
}

TEST_CASE("set-up offers the players' own dice in a game that has dice") {
  AppDriver climb({.game = Game::cantstop});
  climb.shortcut("new");
  set_option(climb, "Dice", 1);
  CHECK(climb.row("Dice").value.english() == "our own");
  climb.choose("Start");
  CHECK(climb.record().typed_dice);

  AppDriver slide({.game = Game::slide5});
  slide.shortcut("new");
  CHECK(slide.find_row("Dice") == -1);
}

}  // namespace
}  // namespace slidestop::test
