#include <doctest/doctest.h>

#include <bit>

#include "rules/history.hpp"
#include "rules/slide5/notation.hpp"

namespace slidestop::slide5 {
namespace {

State after(std::string_view line) {
  return std::get<State>(parse_history(Game::slide5, line)->current());
}

constexpr std::string_view penalty_game =
    "start then 10 1 3 6 9 3 4 7 10 2 6 2 7 1 6 10 4 1 2 4 2 6 2 10 1 1 6 8 4 9 5 4";

}  // namespace

TEST_CASE("a chip stays in the first cell and pushes those that touch it") {
  CHECK(to_string(after("start then 3 3 8")) == "...../...../ox.../...../..x.. o");
  CHECK(to_string(after("start then 5 6")) == "...../...../...../x..../o.... x");
}

TEST_CASE("the first gap absorbs the push") {
  CHECK(to_string(after("...../...../o.oo./..ox./..xo. x then 3")) ==
        "...../...../xooo./..ox./..xo. o");
}

TEST_CASE("the last chip of a full lane goes back to its owner") {
  const State full = after("...../...../oxxoo/...../..... x");
  CHECK(*full.push({3}) == Push{Side::x, 5, Side::o});
  const State slid = *apply(full, {3});
  CHECK(to_string(slid) == "...../...../xoxxo/...../..... o");
  CHECK(slid.in_hand(Side::x) == 13);
  CHECK(slid.in_hand(Side::o) == 14);
}

TEST_CASE("a player with no chip plays one of the opponent's") {
  const State state = after(penalty_game);
  REQUIRE(state.to_move() == Side::x);
  CHECK(state.in_hand(Side::x) == 0);
  CHECK(state.is_penalty());
  CHECK(state.push({3})->chip == Side::o);
  CHECK(apply(state, {3})->chip_at(lane_of(3).front()) == Side::o);
}

TEST_CASE("each of the twelve lines wins") {
  for (const Cells line : winning_lines) {
    CHECK(std::popcount(line) == lane_length);
    CHECK(fives_in(line) == line);
    CHECK(fives_in(line & (line - 1)) == 0);
  }
  CHECK(after("x..../ox.../ox.../...x./...ox x then 3").winner() == Side::x);
  CHECK(after("oxoox/oxox./oox../ox.../x.... o").winner() == Side::x);
}

TEST_CASE("five wins for its colour whoever moved, and five for both wins for the mover") {
  CHECK(after("start then 7 4 1 1 2 10 7 6 7 2").winner() == Side::x);
  const State both = after("start then 7 7 10 10 9 6 5 6 4 9");
  REQUIRE(fives_in(both.chips(Side::x)) != 0);
  CHECK(both.winner() == Side::o);
  CHECK(apply(both, {1}).error().kind == ErrorKind::out_of_order);
}

TEST_CASE("slots are 1 to 10") {
  for (const int slot : {-1, 0, 11})
    CHECK(apply(State{}, {slot}).error().kind == ErrorKind::out_of_range);
}

TEST_CASE("random Slide-5 games conserve chips and stay reachable") {
  Random random(5);
  for (int game = 0; game < 300; ++game) {
    for (State state; !state.winner();) {
      const Move move{1 + random.below(slot_count)};
      const Push push = *state.push(move);
      const State next = *apply(state, move);
      for (const Side side : {Side::x, Side::o}) {
        const int change = (push.dropped == side ? 1 : 0) - (push.chip == side ? 1 : 0);
        REQUIRE(next.in_hand(side) == state.in_hand(side) + change);
      }
      REQUIRE(State::from_chips(next.chips(Side::x), next.chips(Side::o), next.to_move()));
      state = next;
    }
  }
}

}  // namespace slidestop::slide5
