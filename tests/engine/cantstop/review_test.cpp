#include <doctest/doctest.h>

#include <algorithm>
#include <numeric>

#include "games.hpp"

namespace slidestop::cantstop {
namespace {

Review review_of(std::string_view game) {
  return *make_engine()->review(*parse_history(Game::cantstop, game), {}, {}, {});
}

void check_adds_up(const History& game, const Review& review) {
  REQUIRE(review.values.size() == game.positions().size());
  for (std::size_t player = 0; player < review.luck_and_skill.size(); ++player) {
    const double change = review.values.back()[player] - review.values.front()[player];
    const double gained = review.scale == Scale::chance ? change : -change - game.turns_ended();
    CHECK(review.luck_and_skill[player].luck + review.luck_and_skill[player].skill ==
          doctest::Approx(gained));
  }
  for (int index = 0; index < game.size() && review.scale == Scale::chance; ++index) {
    const std::vector<double>& chances = review.values[index];
    CHECK(std::accumulate(chances.begin(), chances.end(), 0.0) == doctest::Approx(1));
  }
}

}  // namespace

TEST_CASE("luck and skill add up to the result, in finished and unfinished games of every kind") {
  const auto engine = make_engine();
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    History game = any_game(*engine, seed);
    if (seed % 2 == 1) game.truncate(game.size() / 2);
    INFO(to_string(game));
    check_adds_up(game, *engine->review(game, {}, {}, {}));
  }
  for (const char* text : {"start then resign resign", "start players=1 then stop resign", "start",
                           "start players=3 then roll:1234 3+7 resign roll:1111 2+2 stop"}) {
    check_adds_up(*parse_history(Game::cantstop, text), review_of(text));
  }
}

TEST_CASE("a game that follows every tip is all luck") {
  const auto engine = make_engine();
  for (const int players : {1, 2, 3}) {
    const History game =
        play_game({.players = players}, 9, [&](const History& /*history*/, const State& state) {
          return std::get<Action>(engine->tip(state, {})->choices[0].action);
        });
    const Review review = *engine->review(game, {}, {}, {});
    CHECK(std::ranges::count(review.decisions, Grade::best, &Judgement::grade) ==
          std::ssize(review.decisions));
    CHECK(review.luck_and_skill[0].skill == 0);
    CHECK(review.values.back()[*winner(game.current())] == (players == 1 ? 0 : 1));
  }
}

TEST_CASE("a choice's loss is its player's skill, and the opponent's gain") {
  const Review review = review_of("start then roll:3434 7+7 stop");
  REQUIRE(review.decisions.size() == 3);
  const Judgement& timid = review.decisions[2];
  CHECK(timid.action_index == 2);
  CHECK(slidestop::to_string(timid.best) == "roll");
  CHECK(timid.grade >= Grade::inaccuracy);
  CHECK(timid.slip == Slip::stopped_early);
  CHECK_FALSE(timid.forced);
  CHECK(slidestop::explain(timid.reasons, {}).english() == "Roll: no roll can bust.");
  CHECK(review.luck_and_skill[0].skill == doctest::Approx(-timid.loss - review.decisions[1].loss));
  CHECK(review.luck_and_skill[1].skill == doctest::Approx(-review.luck_and_skill[0].skill));
}

TEST_CASE("a roll is judged without its dice, and a lone play is no decision") {
  const Review review = review_of("start then roll:1111 2+2");
  REQUIRE(review.decisions.size() == 1);
  CHECK(slidestop::to_string(review.decisions[0].played) == "roll");
  CHECK(review.decisions[0].grade == Grade::best);
  CHECK(review.decisions[0].forced);
}

TEST_CASE("resigning throws away the whole chance") {
  const Review review = review_of("start then resign");
  CHECK(review.decisions.at(0).grade == Grade::blunder);
  CHECK(review.values.back() == std::vector<double>{0, 1});
  CHECK(review.luck_and_skill[0].luck == 0);
}

TEST_CASE("the coach warns before a roll that risks two columns") {
  const State state =
      state_of("0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 turn=1 towers=2:3,7:1,12:3");
  const Judgement judgement = *make_engine()->judge(state, Action{Roll{}}, {});
  CHECK(judgement.grade >= Grade::inaccuracy);
  CHECK(judgement.slip == Slip::rolled_too_long);
  CHECK(std::get<Claim>(judgement.reasons.front()) == Claim{Claim::Kind::stop_for_tops, {2, 12}});
}

TEST_CASE("a review reports its progress, and can be cancelled part of the way") {
  const auto engine = make_engine();
  const History game = game_at_level(*engine, {}, Level::hard, 1);
  std::vector<double> done;
  CHECK(engine->review(game, {}, [&](double share) { done.push_back(share); }, {}));
  CHECK(std::ranges::is_sorted(done));
  CHECK(done.back() == 1);

  std::stop_source source;
  int reports = 0;
  const auto stop_at_third = [&](double /*share*/) {
    if (++reports == 3) source.request_stop();
  };
  CHECK(engine->review(game, {}, stop_at_third, source.get_token()).error().kind ==
        ErrorKind::cancelled);
  CHECK(reports == 3);
}

}  // namespace slidestop::cantstop
