#include <doctest/doctest.h>
#include <fmt/format.h>

#include <set>

#include "games.hpp"

namespace slidestop::cantstop {
namespace {

std::string answer(Level level, std::string_view position, std::uint64_t seed = 0) {
  return to_string(choice_of(*make_engine(), History(state_of(position)), level, seed));
}

constexpr std::string_view empty_solo = "0,0,0,0,0,0,0,0,0,0,0 turn=1 ";

std::string solo_answer(Level level, std::string_view keys) {
  return answer(level, std::string(empty_solo).append(keys));
}

}  // namespace

TEST_CASE("every level finishes every kind of game, and never resigns or passes") {
  const auto engine = make_engine();
  Random random(5);
  for (const Level level : levels_of(Game::cantstop)) {
    for (int game = 0; game < 12; ++game) {
      const History played = game_at_level(*engine, any_setup(random), level, random.next());
      CHECK(winner(played.current()).has_value());
      for (int index = 0; index < played.size(); ++index) {
        if (!std::holds_alternative<Stop>(std::get<Action>(played.actions()[index]))) continue;
        CHECK(std::get<State>(played.positions()[index]).board().steps_at_stake() > 0);
      }
    }
  }
}

TEST_CASE("the last player left plays on to a win") {
  const Setup alone{.players = 3, .turn = 1, .resigned = {true, false, true}};
  const History played = game_at_level(*make_engine(), alone, Level::master, 1);
  CHECK(winner(played.current()) == 1);
  CHECK(played.turns_ended() < 20);
}

TEST_CASE("the Rule of 28 stops at 28 points") {
  // (steps + 1) x weight: 4 x 4 + 3 x 2 + 3 x 2 = 28, less 2 as all are even.
  CHECK(solo_answer(Level::medium, "towers=4:3,6:2,8:2") == "roll");
  CHECK(solo_answer(Level::medium, "towers=4:3,6:3,8:2") == "stop");
  // 3 x 6 + 2 x 2 + 2 x 1 = 24, and 4 as all are 7 or less.
  CHECK(solo_answer(Level::medium, "towers=2:2,6:1,7:1") == "stop");
  CHECK(solo_answer(Level::medium, "towers=2:2,7:1,8:1") == "roll");
  CHECK(solo_answer(Level::medium, "towers=2:3,12:3") == "roll");
}

TEST_CASE("the published strategies weigh plays, and break ties toward the low columns") {
  CHECK(solo_answer(Level::medium, "dice=3434") == "7+7");
  CHECK(solo_answer(Level::medium, "towers=2:1,6:1,8:1 dice=1246") == "6");
  CHECK(solo_answer(Level::hard, "dice=1166") == "2+12");
}

TEST_CASE("every level but random takes a win") {
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::master}) {
    CHECK(answer(level, "3,5,0,0,0,12,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 turn=1 towers=7:13") ==
          "stop");
  }
}

TEST_CASE("no level stops where the forced variant forbids it") {
  for (const Level level : levels_of(Game::cantstop)) {
    CHECK(answer(level,
                 "3,5,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,2,0 turn=1 towers=4:7,11:2,12:3 "
                 "variant=forced") == "roll");
  }
}

TEST_CASE("master is bolder when an opponent is about to win") {
  const std::string mine = "3,5,0,0,0,0,0,0,0,0,0/";
  const std::string towers = " turn=1 towers=4:5,5:6,9:6";
  CHECK(answer(Level::master, fmt::format("{}0,0,0,0,0,0,0,0,0,0,0{}", mine, towers)) == "stop");
  CHECK(answer(Level::master, fmt::format("{}0,0,0,0,10,12,10,0,6,5,3{}", mine, towers)) == "roll");
}

TEST_CASE("the seed decides the choices of random and easy") {
  for (const Level level : {Level::random, Level::easy}) {
    std::set<std::string> plays;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
      plays.insert(answer(level, "start then roll:1246", seed));
    }
    CHECK(plays.size() == 3);
    CHECK(answer(level, "start then roll:1246", 7) == answer(level, "start then roll:1246", 7));
  }
}

TEST_CASE("each level wins most of its games against the one below") {
  constexpr int games = 60;
  const auto engine = make_engine();
  const auto levels = levels_of(Game::cantstop);
  for (std::size_t upper = 1; upper < levels.size(); ++upper) {
    int wins = 0;
    for (int game = 0; game < games; ++game) {
      const History played = play_game({}, game, [&](const History& history, const State& state) {
        return choice_of(*engine, history, levels[upper - (state.turn() + game) % 2], game);
      });
      if (winner(played.current()) == game % 2) ++wins;
    }
    CHECK(wins > games / 2);
  }
}

}  // namespace slidestop::cantstop
