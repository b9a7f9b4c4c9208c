#include "engine/cantstop/rivals.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <map>

#include "habits.hpp"
#include "rules/rivals.hpp"

namespace slidestop::cantstop {

TEST_CASE("every rival finishes every kind of game, and never resigns, passes or misses a win") {
  const auto engine = make_engine();
  Random random(6);
  for (int game = 0; game < 4 * rival_count; ++game) {
    const Seat seat = computer(rival_ids.at(game % rival_count));
    const History played =
        play_game(any_setup(random), game, [&](const History& history, const State& state) {
          const Action action = choice_of(*engine, history, seat, game);
          const Turn turn(state);
          CHECK_FALSE(std::holds_alternative<Resign>(action));
          if (is_first_roll(state)) CHECK(action == Action{Roll{}});
          if (!state.dice() && turn.wins(turn.climb)) CHECK(action == Action{Stop{}});
          return action;
        });
    CHECK(winner(played.current()).has_value());
  }
}

TEST_CASE("each rival shows the habit that it is known for more than any other does") {
  const auto engine = make_engine();
  std::map<std::string_view, Habits> habits;
  for (const std::string_view id : rival_ids) habits[id] = habits_of(*engine, computer(id), 6);
  const auto leader_in = [&](Ratio Habits::*habit) {
    std::string_view leader = rival_ids.front();
    for (const auto& [id, own] : habits) {
      if ((own.*habit).value() > (habits[leader].*habit).value()) leader = id;
    }
    return leader;
  };
  CHECK(leader_in(&Habits::stops_early) == "mouse");
  CHECK(leader_in(&Habits::rolls_on) == "bunny");
  CHECK(leader_in(&Habits::edges) == "frog");
  CHECK(leader_in(&Habits::spends) == "duck");
  CHECK(leader_in(&Habits::middle) == "panda");
  CHECK(leader_in(&Habits::chases) == "fox");
  CHECK(leader_in(&Habits::avoids) == "cat");
}

TEST_CASE("the wolf never looks at the other markers") {
  const auto engine = make_engine();
  const auto choice = [&](std::string_view id, const std::string& theirs) {
    const State state =
        state_of(fmt::format("3,5,0,0,0,0,0,0,0,0,0/{} turn=1 towers=4:5,5:6,9:6", theirs));
    return choice_of(*engine, History(state), computer(id), 0);
  };
  const std::string behind = "0,0,0,0,0,0,0,0,0,0,0";
  const std::string about_to_win = "0,0,0,0,10,12,10,0,6,5,3";
  CHECK(choice("wolf", behind) == Action{Stop{}});
  CHECK(choice("wolf", about_to_win) == Action{Stop{}});
  CHECK(choice("owl", about_to_win) == Action{Roll{}});
}

TEST_CASE("ratings rise up the ladder, from no more than easy's to master's") {
  for (int rung = 1; rung < rival_count; ++rung) {
    CHECK(rating_of(rival_ids.at(rung)) > rating_of(rival_ids.at(rung - 1)));
  }
  CHECK(rating_of(rival_ids.front()) <= rating_of("easy"));
  CHECK(rating_of(rival_ids.back()) == rating_of("master"));
}

TEST_CASE("the last rival plays as master does") {
  const auto engine = make_engine();
  play_game({}, 1, [&](const History& history, const State& state) {
    const Action masters = choice_of(*engine, history, Level::master, 0);
    CHECK(choice_of(*engine, history, computer(rival_ids.back()), 0) == masters);
    return state.turn() == 0 ? masters : choice_of(*engine, history, Level::easy, 0);
  });
}

}  // namespace slidestop::cantstop
