#include <doctest/doctest.h>

#include <set>

#include "helpers.hpp"
#include "support/sample_games.hpp"

namespace slidestop::test {
namespace {

using PrizeState = app::Results::Prize::State;
using enum app::Results::Prize::State;

const app::Results& results_of(const AppDriver& driver) {
  return std::get<app::Results>(driver.menu().content);
}

std::vector<PrizeState> prizes_of(const AppDriver& driver) {
  std::vector<PrizeState> states;
  for (const app::Results::Prize& prize : results_of(driver).prizes) states.push_back(prize.state);
  return states;
}

std::vector<std::string> rewards_of(const AppDriver& driver) {
  std::vector<std::string> names;
  for (const app::Results::Reward& reward : results_of(driver).rewards)
    names.push_back(reward.name.english());
  return names;
}

Record one_move_from_beating_mouse() {
  return record_of(Game::slide5, "start then 1 3 1 3 1 3 1 3", "Ada,cpu:mouse");
}

TEST_CASE("a first clean win earns two stars, a rival and a badge") {
  AppDriver driver(on_board(one_move_from_beating_mouse()));
  take(driver, "1");
  next(driver);
  CHECK(driver.menu().title.english() == "You win!");
  CHECK(prizes_of(driver) == std::vector{won_now, won_now, missed});
  CHECK(rewards_of(driver) == std::vector<std::string>{"Bunny", "First win"});
  CHECK(results_of(driver).note.english() ==
        "Win the next game against Mouse too, for the last star.");
}

TEST_CASE("a star that is missed says why, and one from before is not new") {
  Record earlier = won_game("Ada,cpu:mouse", 1);
  earlier.helped = true;
  AppDriver driver(on_board(one_move_from_beating_mouse()), {earlier});
  driver.shortcut("tip");
  take(driver, "1");
  next(driver);
  CHECK(prizes_of(driver) == std::vector{won_before, missed, won_now});
  CHECK(results_of(driver).note.english().starts_with("A tip counts as help."));
  CHECK(rewards_of(driver).empty());
}

TEST_CASE("a family gets a podium, with the winner first and a different feat for each") {
  for (const std::uint64_t seed : {1, 2, 3}) {
    Record game = record_of(Game::cantstop, "start players=4", "Mum,Mia,Max,Dad");
    game.history = played_out(game, Level::medium, seed).history;
    AppDriver driver(on_board(game));
    next(driver);
    const std::vector<app::Results::Player>& players = results_of(driver).players;
    CHECK(players.front().name == shown_name(game.seats.at(game.winning_player().value())));
    CHECK(players.at(1).place == 2);
    std::set<std::string_view> kinds;
    for (const app::Results::Player& player : players) kinds.insert(player.feat.wording().one);
    CHECK(kinds.size() >= 3);
    CHECK_FALSE(kinds.contains(""));
  }
}

TEST_CASE("a feat is true: steps that were lost in a bust do not count") {
  AppDriver driver(on_board(record_of(Game::cantstop,
                                      "start goal=1 then roll:1111 2+2 roll:6666 12+12 roll:2222 "
                                      "4+4 roll:3434 roll:1111 2+2 roll:1111 2 stop")));
  next(driver);
  CHECK(results_of(driver).players.at(0).feat.english() == "3 steps in one turn");
  CHECK(results_of(driver).players.at(1).feat.english() == "3 good rolls in a row");
}

TEST_CASE("the results carry the score across rematches") {
  AppDriver driver(on_board(record_of(Game::slide5, "start then 1 3 1 3 1 3 1 3 1")));
  driver.shortcut("rematch");
  take(driver, "2 1 3 1 3 1 3 1 3 1");
  next(driver);
  CHECK(results_of(driver).players.at(0).wins == 2);
  CHECK(results_of(driver).players.at(1).wins == 0);
}

TEST_CASE("the daily game starts from home, and ends on its medals and the household's table") {
  AppDriver driver(at_title(Game::cantstop, {"Ada"}));
  const int par = driver.app.library().par(driver.services.date).value();
  driver.choose("Solo game");
  while (!driver.record().is_finished()) {
    const Record& game = driver.record();
    const session::EngineRequest move{session::EngineRequest::Kind::move, game.history,
                                      Seat{"", Level::master}, game.computer_seed()};
    take(driver, driver.services.answer(move, {}).action);
  }
  next(driver);
  CHECK(prizes_of(driver) == std::vector{won_now, won_now, won_now});
  CHECK(comma_list(results_of(driver).table.at(1)).english() == fmt::format("Ada, {}, Gold", par));
  driver.choose("Home");
  CHECK(driver.row("Solo game").value.english() == "Gold");
  CHECK(session::medal_for(par + 3, par) == session::Medal::silver);
  CHECK(session::medal_for(par + 4, par) == session::Medal::bronze);
}

}  // namespace
}  // namespace slidestop::test
