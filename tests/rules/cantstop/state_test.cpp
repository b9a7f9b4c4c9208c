#include "rules/cantstop/state.hpp"

#include <doctest/doctest.h>

#include "rules/cantstop/notation.hpp"
#include "rules/cantstop/pairing.hpp"
#include "rules/history.hpp"

namespace slidestop::cantstop {
namespace {

State played(std::string_view line) {
  return std::get<State>(parse_history(Game::cantstop, line)->current());
}

using Steps = std::vector<std::array<Step, 2>>;

Steps steps_of(const State& state, const Dice& dice) {
  Steps found;
  for (const Pairing& pairing : pairings(state.board(), dice)) found.push_back(pairing.steps);
  return found;
}

void check_step(const State& before, const Action& action, const State& next) {
  REQUIRE(next.board().free_towers() >= 0);
  REQUIRE(*State::create(next.setup()) == next);
  if (std::holds_alternative<Roll>(action) && !next.dice()) {
    REQUIRE(next.setup().markers == before.setup().markers);
    REQUIRE(next.board().free_towers() == tower_count);
  }
}

}  // namespace

TEST_CASE("both sums are played if they can be, and the player picks for the last tower") {
  CHECK(status(played("start then roll:1536")) == "legal=4+11,6+9,7+8");
  const State last_tower = played("start towers=6:2,8:1 then roll:2245");
  CHECK(status(last_tower) == "legal=4,6+7,9");
  CHECK(steps_of(last_tower, {2, 2, 4, 5}) == Steps{{Step::played, Step::no_tower_free},
                                                    {Step::no_tower_free, Step::played},
                                                    {Step::played, Step::played}});
  CHECK(cantstop::apply(last_tower, Play{6, 0}).error().kind == ErrorKind::illegal_action);
}

TEST_CASE("a double with one square left moves one") {
  CHECK(status(played("0,0,0,0,0,0,0,0,0,0,2 then roll:6666")) == "legal=12");
}

TEST_CASE("a bust can come with towers free, or with a tower on top") {
  CHECK(played("3,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 then roll:1111").turn() == 1);
  const State on_top = played("start towers=12:3");
  CHECK(steps_of(on_top, {6, 6, 6, 6}) == Steps{{Step::tower_on_top, Step::tower_on_top}});
  CHECK(*cantstop::apply(on_top, Roll{Dice{6, 6, 6, 6}}) == played("start turn=2"));
}

TEST_CASE("the last player left plays on, and when all have resigned nobody wins") {
  const State alone = played("3,1,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 then resign stop");
  CHECK(to_string(alone) == "3,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 turn=2 resigned=1");
  CHECK(status(*cantstop::apply(alone, Resign{})) == "winner=nobody");
}

TEST_CASE("the goal decides how many columns win") {
  CHECK(played("3,5,0,0,0,0,0,0,0,0,0 towers=12:3 then stop").winner() == 0);
  CHECK_FALSE(played("3,5,0,0,0,0,0,0,0,0,0 towers=12:3 goal=4 then stop").is_over());
}

TEST_CASE("the forced variant forbids stopping on a marker") {
  const State state =
      played("0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,1,0,0,0,0,0 towers=7:1 variant=forced");
  CHECK(status(state) == "legal=roll,resign");
  CHECK(cantstop::apply(state, Stop{}).error().kind == ErrorKind::illegal_action);
}

TEST_CASE("actions out of order are errors") {
  CHECK(cantstop::apply(State{}, Play{7, 0}).error().kind == ErrorKind::out_of_order);
  CHECK(cantstop::apply(State{}, Roll{}).error().kind == ErrorKind::illegal_action);
  CHECK(cantstop::apply(State{}, Roll{Dice{0, 1, 2, 7}}).error().kind == ErrorKind::out_of_range);
  CHECK(cantstop::apply(played("start dice=1234"), Stop{}).error().kind == ErrorKind::out_of_order);
}

TEST_CASE("the odds of a bust are exact") {
  CHECK(busting_rolls(played("start").board()) == 0);
  CHECK(busting_rolls(played("start towers=6:1,7:1,8:1").board()) == 104);
  CHECK(busting_rolls(played("start towers=4:1,6:1,8:1").board()) == 115);
  CHECK(busting_rolls(played("start towers=6:1,8:1,9:1").board()) == 136);
  CHECK(busting_rolls(played("start towers=2:1,3:1,12:1").board()) == 728);
}

TEST_CASE("head starts are legal in every variant") {
  Setup setup{.players = 4};
  give_head_start(setup, 0, 1);
  give_head_start(setup, 1, 2);
  CHECK(to_string(*State::create(setup))
            .starts_with("1,1,2,2,3,3,3,2,2,1,1/1,2,3,4,5,6,5,4,3,2,1/0"));
  setup.variant = Variant::jump;
  for (int player = 0; player < setup.players; ++player) give_head_start(setup, player, 2);
  CHECK(State::create(setup));
}

TEST_CASE("random Can't Stop games keep to three towers, and a bust restores the board") {
  Random random(12);
  for (int game = 0; game < 72; ++game) {
    const int players = 1 + game % max_players;
    State state = *State::create({.players = players,
                                  .goal = standard_goal + random.below(highest_goal(players) - 2),
                                  .variant = static_cast<Variant>(game % 3)});
    while (!state.is_over()) {
      const auto legal = legal_actions(state);
      const bool may_resign = state.dice() || random.below(200) == 0;
      Action action = legal[random.below(static_cast<int>(legal.size()) - (may_resign ? 0 : 1))];
      if (std::holds_alternative<Roll>(action)) action = Roll{nth_roll(random.next(), 0)};
      const State next = *cantstop::apply(state, action);
      check_step(state, action, next);
      state = next;
    }
  }
}

}  // namespace slidestop::cantstop
