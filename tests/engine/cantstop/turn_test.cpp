#include "cantstop/solver/turn.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>

#include "games.hpp"

namespace slidestop::cantstop {

TEST_CASE("the distinct rolls stand for all 1,296") {
  std::map<Dice, int> permutations;
  for (int roll = 0; roll < possible_rolls; ++roll) {
    Dice dice{};
    for (int rest = roll; std::uint8_t & die : dice) {
      die = static_cast<std::uint8_t>(1 + rest % 6);
      rest /= 6;
    }
    std::ranges::sort(dice);
    ++permutations[dice];
  }
  CHECK(distinct_rolls.size() == permutations.size());
  for (const DistinctRoll& roll : distinct_rolls)
    CHECK(roll.permutations == permutations[roll.dice]);
}

TEST_CASE("tower paths allow the same plays and stops as the rules") {
  Random random(1);
  for (const State& state : any_states(2000, 3)) {
    if (state.dice()) continue;
    INFO(to_string(state));
    const Turn turn(state);
    const DistinctRoll& roll = distinct_rolls[random.below(distinct_roll_count)];
    std::set<Heights> by_paths;
    for (const Climb& climb : turn.paths.choices(turn.climb, roll)) {
      by_paths.insert(turn.paths.towers_at(climb));
    }
    std::set<Heights> by_rules;
    for (const Play play : legal_plays(state.board(), roll.dice)) {
      const Setup after = cantstop::apply(*cantstop::apply(state, Roll{roll.dice}), play)->setup();
      Heights towers{};
      std::ranges::copy(after.towers, towers.begin());
      by_rules.insert(towers);
    }
    CHECK(by_paths == by_rules);

    const auto stopped = cantstop::apply(state, Stop{});
    REQUIRE(turn.paths.can_stop(turn.climb) == static_cast<bool>(stopped));
    if (!stopped) continue;
    const Situation next = turn.situation.after_turn(turn.paths.towers_at(turn.climb));
    CHECK(turn.wins(turn.climb) == stopped->is_over());
    if (stopped->is_over()) {
      CHECK(next.finished());
    } else {
      CHECK(next == Turn(*stopped).situation);
    }
  }
}

TEST_CASE("a player who has resigned has no seat, and their columns stay closed") {
  const Turn turn(state_of(
      "0,0,0,0,0,4,0,0,0,0,0/3,0,0,0,0,0,0,0,0,0,0/0,5,0,0,0,0,2,0,0,0,0 turn=3 resigned=2"));
  CHECK(turn.situation.seats == 2);
  CHECK(turn.situation.mover == 1);
  CHECK(turn.player_in_seat[1] == 2);
  CHECK(turn.situation.needed[0] == 3);
  CHECK(turn.situation.needed[1] == 2);
  CHECK(turn.situation.closed[0]);
}

}  // namespace slidestop::cantstop
