// `cantstop-check reasons` makes the first check over many more positions.

#include <doctest/doctest.h>

#include <set>

#include "claim_check.hpp"

namespace slidestop::cantstop {
namespace {

std::vector<Claim> tip_claims(std::string_view position) {
  return claims_in(make_engine()->tip(state_of(position), {})->reasons);
}

}  // namespace

TEST_CASE("every claim is true of its position") {
  const auto engine = make_engine();
  std::set<Claim::Kind> kinds;
  for (const State& state : any_states(800, 5)) {
    const Tip tip = *engine->tip(state, {});
    for (const auto& [claims, worse] : remarks_on(*engine, state, tip)) {
      CHECK_FALSE(claims.empty());
      for (const Claim& claim : claims) {
        if (!ClaimCheck(state, tip.choices, worse).holds(claim)) {
          FAIL_CHECK(to_string(state), ": ", explain(claim, {}).english());
        }
        kinds.insert(claim.kind);
      }
    }
  }
  CHECK(kinds.size() >= 26);
}

TEST_CASE("a false claim would be caught") {
  const State state = state_of("start towers=2:2,3:3,12:1");
  const Tip tip = *make_engine()->tip(state, {});
  const ClaimCheck check(state, tip.choices, tip.choices[1]);
  std::vector<Claim> claims = claims_in(tip.reasons);
  REQUIRE(claims.size() == 2);
  claims[0].chance -= 0.1;
  claims[1].gain *= 2;
  CHECK_FALSE(check.holds(claims[0]));
  CHECK_FALSE(check.holds(claims[1]));
}

TEST_CASE("advice to roll or stop gives the loss, the gain and where they break even") {
  const std::vector<Claim> claims = tip_claims("start towers=2:2,3:3,12:1");
  REQUIRE(claims.size() == 2);
  const Claim& odds = claims[0];
  const Claim& stake = claims[1];
  CHECK(odds.kind == Claim::Kind::stop_for_odds);
  CHECK(odds.chance == doctest::Approx(728.0 / 1296));
  CHECK(stake.count == 6);
  CHECK(odds.limit * stake.loss == doctest::Approx((1 - odds.limit) * stake.gain));
}

TEST_CASE("a column that an opponent may take is named where that is the danger of stopping") {
  const Claim race =
      tip_claims("3,0,0,0,11,5,0,0,0,0,0/0,0,2,0,0,3,0,0,0,0,0 towers=7:12,5:1,9:1").back();
  CHECK(race.kind == Claim::Kind::opponent_may_take);
  CHECK(race.column == 7);
}

TEST_CASE("a pairing is advised for the difference that carries its lead") {
  const auto reason = [](std::string_view position) { return tip_claims(position).front().kind; };
  CHECK(reason("start dice=1256") == Claim::Kind::take_for_share);
  CHECK(reason("start dice=1166") == Claim::Kind::take_for_tower);
  CHECK(reason("start towers=2:2,7:1 dice=1156") == Claim::Kind::take_for_top);
}

TEST_CASE("without names a tip uses the colours") {
  CHECK(explain({.kind = Claim::Kind::opponent_may_win, .player = 1}, {}).english() ==
        "Yellow needs just one more column, so be brave.");
}

TEST_CASE("a hint never gives away the best choice") {
  const auto engine = make_engine();
  for (const State& state : any_states(100, 9)) {
    const std::vector<Claim> claims = claims_in(*engine->hint(state, {}));
    REQUIRE(claims.size() == 1);
    CHECK_FALSE(reveals_best(claims[0]));
  }
}

}  // namespace slidestop::cantstop
