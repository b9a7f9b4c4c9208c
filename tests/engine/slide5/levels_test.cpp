#include "slide5/play/levels.hpp"

#include <doctest/doctest.h>

#include <set>

#include "baseline.hpp"
#include "engine/engine.hpp"
#include "test_tables.hpp"

namespace slidestop::slide5 {
namespace {

TEST_CASE("each level scores at least 70% against the one below, and a child beats easy") {
  const auto play_random = [](Board, Random& random) { return pick_lane(all_lanes, random); };
  CHECK(share_of_points(play_easy, play_random, 400) > 0.7);
  CHECK(share_of_points(play_medium, play_easy, 400) > 0.7);
  CHECK(share_of_points(play_hard, play_medium, 200) > 0.7);
  CHECK(share_of_points(play_easy, play_like_a_child, 400) < 0.5);
}

TEST_CASE("the seed decides among equal moves, and the same seed decides alike") {
  const auto engine = make_engine();
  for (const Level level : {Level::random, Level::easy, Level::medium, Level::hard}) {
    std::set<int> lanes;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      const Action action = *engine->choose(History(), level, seed, {});
      CHECK(action == *make_engine()->choose(History(), level, seed, {}));
      lanes.insert(lane_played(action));
    }
    CHECK(lanes.size() >= 3);
  }
  Search search;
  std::set<int> openings;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Random random(seed);
    openings.insert(play_master({}, search, 2000, random, {}));
  }
  CHECK(openings.size() >= 3);
}

TEST_CASE("master takes the shortest win, and holds out longest when lost") {
  const auto engine = make_engine();
  int tried = 0;
  for (const SolvedCase& solved : solved_cases()) {
    const Proof best =
        std::ranges::max(solved.truth, {}, [](Proof proof) { return proof_rank(proof); });
    if (best.moves.value_or(proof_horizon + 1) > proof_horizon || ++tried % 8 != 0) continue;
    const Action action = *engine->choose(History(solved.state), Level::master, tried, {});
    CHECK(solved.truth[lane_played(action)] == best);
  }
  CHECK(tried > 400);
}

TEST_CASE("master, when winning, steers clear of a third repetition") {
  Search search;
  Random random(1);
  const auto long_win = [](const SolvedCase& solved) {
    return !wins_within(solved.board(), proof_horizon) &&
           std::ranges::count(solved.truth, Proof::Outcome::win, &Proof::outcome) >= 6;
  };
  const auto solved = std::ranges::find_if(solved_cases(), long_win);
  REQUIRE(solved != solved_cases().end());
  MoveContext context{solved->board()};
  const int usual = play_master(context, search, 20'000, random, {});
  context.repetitions[usual] = 2;
  const int instead = play_master(context, search, 20'000, random, {});
  CHECK(instead != usual);
  CHECK(solved->keeps_result(instead));
}

TEST_CASE("a move's context counts how often each resulting position has occurred") {
  const MoveContext context =
      MoveContext::at(*parse_history(Game::slide5, "start then 1 1 1 1 1 1"));
  CHECK(context.repetitions == std::array<int, slot_count>{1});
}

TEST_CASE("what cannot be played is an error, and so is a stop") {
  const auto engine = make_engine();
  const History over = *parse_history(Game::slide5, "start then 7 7 10 10 9 6 5 6 4 9");
  CHECK(engine->choose(over, Level::easy, 1, {}).error().kind == ErrorKind::out_of_order);
  CHECK(engine->analyse(over.current(), {}).error().kind == ErrorKind::out_of_order);
  CHECK(engine->choose(History(), Level::perfect, 1, {}).error().kind == ErrorKind::unavailable);
  CHECK_FALSE(engine->analyse(*start_position(Game::cantstop), {}));
  CHECK_FALSE(engine->review(History(*start_position(Game::cantstop)), {}, {}, {}));
  CHECK_FALSE(engine->judge(State(), Move{11}, {}));

  std::stop_source source;
  source.request_stop();
  const std::stop_token stop = source.get_token();
  CHECK(engine->choose(History(), Level::master, 1, stop).error().kind == ErrorKind::cancelled);
  CHECK(engine->tip(State(), stop).error().kind == ErrorKind::cancelled);
  CHECK(engine->review(over, {}, {}, stop).error().kind == ErrorKind::cancelled);
}

}  // namespace
}  // namespace slidestop::slide5
