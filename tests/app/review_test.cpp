#include "app/boards/editor.hpp"
#include "app/boards/replay.hpp"
#include "app/menus/navigation.hpp"
#include "helpers.hpp"
#include "support/sample_games.hpp"

namespace slidestop::test {
namespace {

TEST_CASE("a review plays out the costliest move, which can be tried again") {
  AppDriver driver(on_board(wasteful_game()));
  driver.shortcut("review");
  auto& replay = dynamic_cast<app::ReplayLayer&>(driver.app.layers().screen());
  driver.choose("Your best move");
  CHECK(driver.top<app::MenuLayer>().cursor() == 1);
  CHECK(replay.index() == 2);
  CHECK(replay.is_playing_out());
  driver.choose("The whole game");
  replay.go_to(2);
  CHECK_FALSE(replay.advice().marked);
  driver.shortcut("answer");
  CHECK(replay.advice().marked == *parse_action(Game::cantstop, "stop"));

  driver.shortcut("try");
  take(driver, "stop");
  CHECK(driver.board().session().is_completed());
  next(driver);
  CHECK(&driver.app.layers().top() == &replay);
}

TEST_CASE("after a second try, Enter leads out of the coach's cards") {
  AppDriver driver(on_board(wasteful_game()));
  driver.shortcut("review");
  driver.choose("Try it again");
  take(driver, "stop");
  next(driver);
  for (int presses = 0; driver.app.layers().find<app::ReplayLayer>() != nullptr; ++presses) {
    REQUIRE(presses < 5);
    auto& cards = driver.top<app::MenuLayer>();
    driver.run([&](app::App& app) { cards.choose(app, cards.cursor()); });
  }
  CHECK(driver.board().is_game());
}

TEST_CASE("in a second try the computer keeps its name and waits") {
  AppDriver driver(
      on_board(record_of(Game::slide5, "start then 3 1 3 1 3 1 4 1 5 1", "Ada,cpu:mouse")));
  driver.shortcut("review");
  driver.choose("Try it again");
  const session::EngineRequest tip{session::EngineRequest::Kind::tip, driver.record().history};
  const Action best = driver.services.answer(tip, {}).tip.choices.front().action;
  CHECK(shown_name(driver.record().seats[1]).english() == "Mouse");
  take(driver, to_string(best));
  CHECK(driver.board().session().is_completed());
  CHECK(driver.record().history.size() == 1);
}

TEST_CASE("Esc leaves a review from its cards") {
  AppDriver driver(on_board(wasteful_game()));
  driver.shortcut("review");
  driver.run([](app::App& app) { app.layers().top().back(app); });
  CHECK(driver.top<app::BoardLayer>().is_game());
}

TEST_CASE("the cards have no figures until they are asked for, which the profile remembers") {
  app::Launch launch = on_board(wasteful_game());
  launch.profile = "Ada";
  AppDriver driver(launch);
  driver.shortcut("review");
  CHECK(driver.row("Oops").help.english().find("points") == std::string::npos);
  driver.shortcut("figures");
  CHECK(driver.row("Oops").help.english().find("points") != std::string::npos);
  CHECK(driver.services.household.find_member("Ada")->shows_figures);
}

TEST_CASE("closing a review stops its work") {
  AppDriver driver(on_board(wasteful_game()));
  driver.services.holds_jobs = true;
  driver.shortcut("review");
  CHECK(driver.services.jobs_waiting() == 1);
  driver.run([](app::App& app) { app.layers().top().back(app); });
  CHECK(driver.services.jobs_waiting() == 0);
}

TEST_CASE("habits add up a player's mistakes, and offer the worst as puzzles") {
  const std::vector games{played_game(Game::cantstop, "Ada,Ben", Level::easy, 1),
                          played_game(Game::cantstop, "Ben,Ada", Level::easy, 2),
                          played_game(Game::cantstop, "Ben,Cy", Level::easy, 3)};
  AppDriver driver(at_title(Game::cantstop, {"Ada"}), games);
  driver.choose("Me");
  driver.choose("Habits");
  REQUIRE(driver.menu().blocks.size() == 2);
  CHECK(driver.menu().blocks[0].rows.size() == 1 + slips_of(Game::cantstop).size());
  CHECK(driver.menu().blocks[1].values.size() == 2);
  driver.choose("All your habits");
  CHECK(driver.top<app::PageLayer>().blocks.back().text.english().ends_with("estimates."));
  driver.run([](app::App& app) { app.layers().top().back(app); });
  driver.choose(driver.menu().rows.at(1).label.english());
  CHECK(driver.board().caption(driver.app).english() == "A second try");
  CHECK(driver.record().seat_to_move().name == "Ada");
}

TEST_CASE("a typed game is kept as the game of whoever says that they played it, once") {
  AppDriver driver(at_title(Game::cantstop, {"Ada"}));
  for (int time = 0; time < 2; ++time) {
    driver.choose("Me");
    driver.choose("Add a game");
    driver.submit("6+9 13");
    CHECK(!driver.top<app::TextEntry>().problem.empty());
    driver.submit("6+9 6+8 stop 7+7 stop");
    driver.choose("Yellow");
    driver.run([](app::App& app) { app.return_to_title(); });
  }
  REQUIRE(driver.services.games.size() == 1);
  CHECK(driver.services.games[0].imported);
  CHECK(driver.services.games[0].seats[1].name == "Ada");
  CHECK(driver.find_row("Continue") < 0);
}

TEST_CASE("a game that is pasted on the analysis board can be kept") {
  AppDriver driver(at_title(Game::cantstop, {"Ada"}));
  driver.run([](app::App& app) { app::analyse_text(app, "player: Ada\nplayer: Bo\n7+7 stop"); });
  driver.shortcut("keep");
  REQUIRE(driver.services.games.size() == 1);
  CHECK(session::credit_of(driver.services.games[0]) == session::Credit::practice);
}

TEST_CASE("the analysis board goes along another line, and back to where that left the game") {
  const Record game = record_of(Game::cantstop, "start then roll:1256 6+8 stop roll:3344");
  AppDriver driver(on_board(game));
  driver.shortcut("analyse");
  for (int step = 0; step < 3; ++step) driver.shortcut("undo");
  take(driver, "7+7 stop");
  driver.shortcut("played");
  CHECK(driver.record().history.size() == 1);
  for (int step = 0; step < 3; ++step) driver.shortcut("redo");
  CHECK(driver.record().history == game.history);
}

TEST_CASE("the analysis board takes a position, refuses an impossible one, and plays on") {
  AppDriver driver(at_title(Game::cantstop));
  driver.shortcut("analyse");
  CHECK(driver.board().session().advice().shows_values);
  driver.shortcut("edit");
  auto& editor = driver.top<app::EditorLayer>();
  driver.run([&](app::App& app) {
    editor.set("4,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0");
    editor.finish(app);
  });
  CHECK(driver.app.hint() == editor.problem());
  CHECK_FALSE(editor.problem().empty());

  driver.shortcut("type");
  driver.submit("start players=3 then roll:1256");
  driver.run([&](app::App& app) { editor.finish(app); });
  CHECK(driver.app.layers().size() == 2);
  CHECK(driver.record().history.size() == 1);
  CHECK(driver.board().session().advice().study.choices.size() == 3);
  CHECK(driver.services.games.empty());

  driver.shortcut("play");
  driver.choose("Start");
  CHECK(driver.record().practice);
  CHECK_FALSE(driver.record().typed_dice);
  CHECK(driver.record().seats.size() == 3);
}

}  // namespace
}  // namespace slidestop::test
