// `cantstop-check reasons` makes the first check over many more positions.

#include <doctest/doctest.h>

#include <set>

#include "base/text.hpp"
#include "cause_check.hpp"
#include "claim_check.hpp"

namespace slidestop::cantstop {
namespace {

std::vector<Claim> tip_claims(std::string_view position) {
  return claims_in(make_engine()->tip(state_of(position), {})->reasons);
}

}  // namespace

std::string comment_on(std::string_view position, Play play) {
  return slidestop::explain(make_engine()->judge(state_of(position), Action{play}, {})->reasons, {})
      .english();
}

TEST_CASE("every claim is true of its position") {
  const auto engine = make_engine();
  std::set<Claim::Kind> kinds;
  for (const State& state : any_states(800, 5)) {
    const Tip tip = *engine->tip(state, {});
    for (const auto& [claims, worse] : remarks_on(*engine, state, tip)) {
      REQUIRE_FALSE(claims.empty());
      // A review shows the first sentence by itself, to a child.
      const std::string first = explain(claims.front(), {}).english();
      CAPTURE(first);
      CHECK(words(first).size() <= 17);
      CHECK(first.find('%') == std::string::npos);
      if (claims.size() > 1) CHECK(words(first).size() <= 13);
      for (const Claim& claim : claims) {
        if (!ClaimCheck(state, tip.choices, worse).holds(claim)) {
          FAIL_CHECK(to_string(state), ": ", explain(claim, {}).english());
        }
        kinds.insert(claim.kind);
      }
    }
  }
  CHECK(kinds.size() >= 38);
}

TEST_CASE("a false claim would be caught") {
  const State state = state_of("start towers=2:2,3:3,12:1");
  const Tip tip = *make_engine()->tip(state, {});
  const ClaimCheck check(state, tip.choices, tip.choices[1]);
  std::vector<Claim> claims = claims_in(tip.reasons);
  REQUIRE(claims.size() == 3);
  claims[1].chance -= 0.1;
  claims[2].gain *= 2;
  CHECK_FALSE(check.holds(claims[1]));
  CHECK_FALSE(check.holds(claims[2]));
}

TEST_CASE("nearly every costly pairing gets a reason whose figures can explain its cost") {
  const auto engine = make_engine();
  int pairings = 0;
  int unexplained = 0;
  int too_small = 0;
  for (const Criticism& criticism : criticisms(*engine, 400, 7)) {
    if (!criticism.state.dice()) continue;
    ++pairings;
    if (!criticism.has_reason()) {
      ++unexplained;
    } else if (criticism.explained_part(*engine) < 1.0 / 3) {
      ++too_small;
    }
  }
  CHECK(pairings > 150);
  // The benchmark holds it to one in twenty. A few games vary more.
  CHECK(unexplained <= pairings / 10);
  CHECK(too_small <= pairings / 100);
}

TEST_CASE("figures that are true but too small for the gap would be caught") {
  const State state =
      state_of("0,2,0,6,9,10,3,1,1,1,0/0,0,0,0,9,0,6,2,0,1,2 turn=1 towers=2:1,7:11 dice=4552");
  const auto engine = make_engine();
  const Claim odds{.kind = Claim::Kind::busts_more, .chance = 0.16, .other_chance = 0.14};
  CHECK(CauseCheck(*engine, state, {6}, {7, 9}).explained_part({odds}) < 0.2);
}

TEST_CASE("a race, a tower stuck on a top and a column shut out are each named") {
  CHECK(comment_on("0,2,0,6,9,10,3,1,1,1,0/0,0,0,0,9,0,6,2,0,1,2 turn=1 towers=2:1,7:11 dice=4552",
                   {7, 9}) ==
        "Take 6: try to win column 6 before Yellow. In column 6 you are on square 9 of 11, and "
        "Yellow is on square 9.");
  CHECK(comment_on(
            "0,1,2,8,8,13,6,5,3,1,0/3,0,3,0,2,0,8,1,6,0,3 turn=1 towers=4:3,6:10,8:7 dice=5343",
            {6}) ==
        "Take 8: a tower on a top can't move. After 6, the risk of a bust is 25%, against 9%.");
  CHECK(
      comment_on("0,0,7,0,8,1,5,0,6,0,1/3,5,0,6,0,9,5,5,4,1,0 turn=1 towers=7:3 dice=3145", {5, 8})
          .starts_with("Take 6 and 7: it saves a tower for column 10."));
}

TEST_CASE("a small gap with no clear cause is called small") {
  CHECK(comment_on("start dice=2332", {5, 5}).find('%') == std::string::npos);
}

TEST_CASE("advice to roll or stop gives the loss, the gain and where they break even") {
  const std::vector<Claim> claims = tip_claims("start towers=2:2,3:3,12:1");
  REQUIRE(claims.size() == 3);
  CHECK(claims[0].kind == Claim::Kind::stop_for_risk);
  const Claim& odds = claims[1];
  const Claim& stake = claims[2];
  CHECK(odds.kind == Claim::Kind::risk_over_limit);
  CHECK(odds.chance == doctest::Approx(728.0 / 1296));
  CHECK(stake.count == 6);
  CHECK(odds.limit * stake.loss == doctest::Approx((1 - odds.limit) * stake.gain));
}

TEST_CASE("a column that an opponent may take is named where that is the danger of stopping") {
  const Claim race =
      tip_claims("3,0,0,0,11,5,0,0,0,0,0/0,0,2,0,0,3,0,0,0,0,0 towers=7:12,5:1,9:1").front();
  CHECK(race.kind == Claim::Kind::roll_opponent_may_take);
  CHECK(race.column == 7);
}

TEST_CASE("a pairing is advised for the difference that carries its lead") {
  const auto reason = [](std::string_view position) { return tip_claims(position).front().kind; };
  CHECK(reason("start dice=1256") == Claim::Kind::take_for_safety);
  CHECK(reason("start towers=6:3,8:3 dice=2424") == Claim::Kind::take_for_tower);
  CHECK(reason("start towers=2:2,7:1 dice=1156") == Claim::Kind::take_for_top);
}

TEST_CASE("without names a tip uses the colours") {
  CHECK(explain({.kind = Claim::Kind::roll_opponent_may_win, .player = 1}, {}).english() ==
        "Roll: Yellow needs just one more column, so be brave.");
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
