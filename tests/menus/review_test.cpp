#include "menus/editor.hpp"
#include "menus/players.hpp"
#include "menus/replay.hpp"

namespace slidestop::test {
namespace {

/// Ada rolls a won game away.
Record wasteful_game() {
  Record game = record_of(Game::cantstop,
                          "3,2,0,4,11,12,0,2,0,1,0/0,0,7,3,0,8,11,2,0,0,1 then roll:3446 7+10 "
                          "roll:1111 resign");
  game.id = 1;
  return game;
}

TEST_CASE("a review opens with the costliest move, which can be tried again") {
  AppDriver driver(on_board(wasteful_game()));
  driver.shortcut("review");
  driver.choose("Ada's costliest move");
  auto& replay = driver.top<menus::Replay>();
  CHECK(replay.index() == 2);
  CHECK_FALSE(replay.advice().marked);
  driver.shortcut("answer");
  CHECK(replay.advice().marked == *parse_action(Game::cantstop, "stop"));

  driver.shortcut("try");
  take(driver, "stop");
  CHECK(driver.board().session().is_completed());
  go_on(driver);
  CHECK(&driver.app.top() == &replay);
}

TEST_CASE("closing a review stops its work") {
  AppDriver driver(on_board(wasteful_game()));
  driver.outside.holds_jobs = true;
  driver.shortcut("review");
  CHECK(driver.outside.jobs_waiting() == 1);
  driver.run([](menus::App& app) { app.top().back(app); });
  CHECK(driver.outside.jobs_waiting() == 0);
}

TEST_CASE("habits offer a player's own worst positions") {
  Record game = record_of(Game::cantstop, "start then stop stop roll:1111 2+2 resign");
  game.id = 1;
  AppDriver driver(at_title(Game::cantstop, {"Ada"}), {game});
  driver.choose("My games");
  driver.choose("Habits");
  driver.choose(driver.menu().rows.at(1).label.english());
  CHECK(driver.board().purpose() == menus::Board::Purpose::second_try);
  CHECK(driver.board().session().position() == game.history.start());
}

TEST_CASE("the analysis board takes a position, refuses an impossible one, and plays on") {
  AppDriver driver(at_title(Game::cantstop));
  driver.shortcut("analyse");
  CHECK(driver.board().session().advice().shows_values);
  driver.shortcut("edit");
  auto& editor = driver.top<menus::Editor>();
  driver.run([&](menus::App& app) {
    editor.set("4,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0");
    editor.finish(app);
  });
  CHECK(driver.app.hint() == editor.problem());
  CHECK_FALSE(editor.problem().empty());

  driver.shortcut("type");
  driver.submit("start players=3 then roll:1256");
  driver.run([&](menus::App& app) { editor.finish(app); });
  CHECK(driver.app.layers().size() == 2);
  CHECK(driver.board().session().advice().study.choices.size() == 3);
  CHECK(driver.outside.games.empty());

  driver.shortcut("play");
  driver.choose("Start");
  CHECK(driver.record().practice);
  CHECK_FALSE(driver.record().typed_dice);
  CHECK(driver.record().seats.size() == 3);
}

}  // namespace
}  // namespace slidestop::test
