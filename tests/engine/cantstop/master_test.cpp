#include "cantstop/play/master.hpp"

#include <doctest/doctest.h>

#include "games.hpp"

namespace slidestop::cantstop {
namespace {

/// A game in which master goes first, cut off where its turn of that number begins.
History opening_against(Level opponent, int turn, std::uint64_t seed) {
  const auto engine = make_engine();
  History game = play_game({.goal = 5}, seed, [&](const History& history, const State& state) {
    return choice_of(*engine, history, state.turn() == 0 ? Level::master : opponent, seed);
  });
  while (game.turns_ended() > 2 * (turn - 1)) game.truncate(game.size() - 1);
  return game;
}

float blend_in(const History& history) {
  Evaluator evaluator;
  return Master(evaluator).blend(history);
}

float blend_in(std::string_view history) {
  return blend_in(*parse_history(Game::cantstop, history));
}

}  // namespace

TEST_CASE("among four players of whom it knows nothing, master gambles as the coach advises") {
  const State state = state_of("start players=4 towers=6:7,7:7,8:6");
  CHECK(choice_of(*make_engine(), History(state), Level::master, 0) == Action{Roll{}});
  CHECK(Evaluator().options(state, 1).front().action == Action{Stop{}});
}

TEST_CASE("master's blend is 0 against equals, so its own review finds no fault") {
  const auto engine = make_engine();
  for (const int players : {2, 4}) {
    const History game = game_at_level(*engine, {.players = players}, Level::master, 3);
    const Review review = *engine->review(game, {}, {}, {});
    for (const Judgement& decision : review.decisions) CHECK(decision.loss == 0);
  }
}

TEST_CASE("master's blend rises once an opponent has slipped") {
  CHECK(blend_in(opening_against(Level::random, 1, 1)) == 0);
  CHECK(blend_in(opening_against(Level::random, 6, 1)) > 0.8);
  CHECK(blend_in(opening_against(Level::master, 6, 1)) == 0);
}

TEST_CASE("only the slips of opponents who are still playing count") {
  const std::string slip = " roll:3434 7+7 stop";
  CHECK(blend_in("start then" + slip) > 0.5);
  CHECK(blend_in("start players=1 then" + slip) == 0);
  CHECK(blend_in("start players=3 then resign" + slip) > 0.5);
  CHECK(blend_in("start players=3 then" + slip) <= 0.5);
}

TEST_CASE("master's blend depends on the history alone, whatever it was asked before") {
  Evaluator evaluator;
  Master master(evaluator);
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const History game = opening_against(Level::hard, 3, seed);
    CHECK(master.blend(game) == blend_in(game));
  }
}

}  // namespace slidestop::cantstop
