#include "engine/match.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "base/random.hpp"

namespace slidestop {
namespace {

using Strategy = std::function<Result<Action>(const History&, Random)>;

Entrant playing(const Strategy& strategy) {
  struct Scripted final : Contestant {
    explicit Scripted(Strategy chosen) : strategy(std::move(chosen)) {}
    void start_game() override {}
    Result<Action> choose(const History& history, std::uint64_t seed,
                          const std::stop_token&) override {
      return strategy(history, Random(seed));
    }
    Strategy strategy;
  };
  return [=] { return std::make_unique<Scripted>(strategy); };
}

Entrant always(const Result<Action>& answer) {
  return playing([=](const History&, Random) { return answer; });
}

Result<Action> any_slot(const History&, Random random) {
  return Action{slide5::Move{1 + random.below(10)}};
}

/// Takes the first pairing, and stops once all towers are out.
Result<Action> steady_climb(const History& history, Random) {
  const auto& state = std::get<cantstop::State>(history.current());
  if (state.dice() || state.board().free_towers() > 0) return legal_actions(history.current())[0];
  return Action{cantstop::Stop{}};
}

MatchPlan match_of(Game game, std::vector<Entrant> entrants, int games) {
  const Position start = *start_position(game, static_cast<int>(entrants.size()));
  return {.start = start, .entrants = std::move(entrants), .games = games, .seed = 1};
}

}  // namespace

TEST_CASE("a match repeats for its seed on any number of threads") {
  for (const Game game : {Game::slide5, Game::cantstop}) {
    MatchPlan plan = match_of(
        game,
        {computer_entrant(game, {"", Level::easy}), computer_entrant(game, {"", Level::random})},
        21);
    plan.threads = 1;
    const MatchResult alone = *play_match(plan);
    CHECK(alone.games == 21);
    CHECK(alone.standings[0].won == alone.standings[1].lost);
    plan.threads = 3;
    CHECK(*play_match(plan) == alone);
  }
}

TEST_CASE("on the same dice in every seat, players who play alike win alike") {
  const auto result = play_match(match_of(Game::cantstop, {3, playing(steady_climb)}, 30));
  for (const Standing& standing : result->standings) CHECK(standing.won == 10);
}

TEST_CASE("about 95% of the intervals hold the true score") {
  MatchPlan plan = match_of(Game::slide5, {2, playing(any_slot)}, 20);
  plan.start = *parse_position(Game::slide5, "xxx../ooo../xxx../ooo../..... x");
  plan.threads = 1;
  int held = 0;
  for (plan.seed = 0; plan.seed < 400; ++plan.seed) {
    const MatchEstimate score = play_match(plan)->standings[0].score;
    if (score.low <= 0.5 && 0.5 <= score.high) ++held;
  }
  CHECK(held >= 368);
  CHECK(held <= 396);
}

TEST_CASE("a clean sweep has Wilson's interval for its rounds") {
  const auto result = play_match(
      match_of(Game::cantstop, {playing(steady_climb), always(Action{cantstop::Stop{}})}, 20));
  CHECK(result->standings[0].score.mean == 1);
  CHECK(result->standings[0].score.low == doctest::Approx(0.7225).epsilon(0.001));
}

TEST_CASE("a solo match gives mean turns") {
  const auto turns =
      play_match(match_of(Game::cantstop, {playing(steady_climb)}, 50))->turns.value();
  CHECK(turns.low < turns.mean);
  CHECK(turns.mean < turns.high);
  CHECK(turns.mean > 8);
  CHECK(turns.mean < 30);
  CHECK(turns.mean * 50 == doctest::Approx(std::round(turns.mean * 50)));
}

TEST_CASE("a game that would never end is a draw") {
  const auto repeated = play_match(match_of(Game::slide5, {2, always(Action{slide5::Move{1}})}, 2));
  CHECK(repeated->standings[0].drawn == 2);
  CHECK(repeated->standings[0].score.mean == 0.5);

  const Entrant idler = always(Action{cantstop::Stop{}});
  CHECK(play_match(match_of(Game::cantstop, {4, idler}, 1))->standings[3].score.mean == 0.25);
  CHECK_FALSE(play_match(match_of(Game::cantstop, {idler}, 2))->turns);
}

TEST_CASE("choosing one's own dice, or resigning, forfeits") {
  for (const char* answer : {"roll:6666", "resign", "7+7"}) {
    const auto result = play_match(
        match_of(Game::cantstop,
                 {always(*parse_action(Game::cantstop, answer)), playing(steady_climb)}, 12));
    CHECK(result->standings[0].forfeited == 12);
    CHECK(result->standings[1].won == 12);
    REQUIRE(result->first_forfeits.size() == 10);
    CHECK(result->first_forfeits[0].position == *start_position(Game::cantstop));
  }
}

TEST_CASE("after a forfeit with the dice on the table, the others play on") {
  const Entrant roller = always(Action{cantstop::Roll{}});
  const auto result = play_match(
      match_of(Game::cantstop, {playing(steady_climb), roller, playing(steady_climb)}, 9));
  CHECK(result->standings[1].forfeited == 9);
  CHECK(result->standings[0].won + result->standings[2].won == 9);
  CHECK(play_match(match_of(Game::cantstop, {roller}, 1))->standings[0].forfeited == 1);
}

TEST_CASE("a player who would forfeit too does not win by being asked last") {
  const Entrant broken = always(Error{ErrorKind::illegal_action, "it crashed"});
  const Entrant breaks_later = playing([](const History& history, Random) -> Result<Action> {
    if (history.size() > 3) return Error{ErrorKind::illegal_action, "it crashed"};
    return choices_of(history.current()).front();
  });
  for (const MatchPlan& plan : {match_of(Game::slide5, {broken, broken}, 6),
                                match_of(Game::slide5, {broken, breaks_later}, 6),
                                match_of(Game::cantstop, {breaks_later, breaks_later}, 6),
                                match_of(Game::cantstop, {broken, breaks_later, broken}, 6)}) {
    const MatchResult result = *play_match(plan);
    for (const Standing& standing : result.standings) {
      CHECK(standing.forfeited == 6);
      CHECK(standing.score.mean == 0);
    }
  }
  MatchPlan sound = match_of(Game::slide5, {broken, playing(any_slot)}, 6);
  sound.on_game = [](const PlayedGame& game) {
    CHECK(game.record.history.size() == game.number % 2);
    return Result<>();
  };
  CHECK(play_match(sound)->standings[1].won == 6);
}

TEST_CASE("a player that cannot play ends the match with its error") {
  const Error missing{ErrorKind::unavailable, "no table"};
  CHECK(play_match(match_of(Game::slide5, {playing(any_slot), always(missing)}, 9)).error() ==
        missing);
  CHECK_FALSE(play_match({}));
}

TEST_CASE("a match that is stopped reports the games so far") {
  MatchPlan plan = match_of(Game::slide5, {2, playing(any_slot)}, 100);
  plan.threads = 1;
  std::stop_source source;
  const auto stop_at_a_tenth = [&](double done) {
    if (done >= 0.1) source.request_stop();
  };
  CHECK(play_match(plan, stop_at_a_tenth, source.get_token())->games == 10);
}

}  // namespace slidestop
