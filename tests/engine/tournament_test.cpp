#include "engine/tournament.hpp"

#include <doctest/doctest.h>

#include <atomic>
#include <cmath>
#include <mutex>
#include <set>

namespace slidestop {
namespace {

MatchPlan tournament_of(Game game, int seats, const std::vector<Level>& levels, int games) {
  MatchPlan plan{.start = *start_position(game, seats), .games = games, .seed = 1};
  for (const Level level : levels) plan.entrants.push_back(computer_entrant(game, {"", level}));
  return plan;
}

/// Plays the first legal action, but needs one of a limited number of permits.
class LimitedContestant final : public Contestant {
 public:
  explicit LimitedContestant(std::atomic<int>& permits) : permits_(permits) {}
  LimitedContestant(const LimitedContestant&) = delete;
  LimitedContestant& operator=(const LimitedContestant&) = delete;
  ~LimitedContestant() override { release_permit(); }

  Result<> acquire_resources() override {
    if (has_permit_) return {};
    has_permit_ = true;
    if (--permits_ >= 0) return {};
    release_permit();
    return Error{ErrorKind::unavailable, "no room"};
  }
  void release_resources() override { release_permit(); }
  void start_game() override {}
  Result<Action> choose(const History& history, std::uint64_t, const std::stop_token&) override {
    return legal_actions(history.current()).front();
  }

 private:
  void release_permit() {
    if (has_permit_) ++permits_;
    has_permit_ = false;
  }

  std::atomic<int>& permits_;
  bool has_permit_ = false;
};

}  // namespace

TEST_CASE("each pair of a tournament plays the match that it would play alone") {
  const std::vector levels{Level::random, Level::easy, Level::medium, Level::hard};
  MatchPlan plan = tournament_of(Game::cantstop, 2, levels, 21);
  plan.threads = 3;
  const TournamentResult result = *play_tournament(plan);
  CHECK(result.games == 6 * 21);
  for (std::size_t one = 0; one < levels.size(); ++one) {
    CHECK_FALSE(result.cross_table[one][one]);
    for (std::size_t other = one + 1; other < levels.size(); ++other) {
      const auto match =
          play_match(tournament_of(Game::cantstop, 2, {levels[one], levels[other]}, 21));
      CHECK(result.cross_table[one][other] == match->standings[0].score.mean);
    }
  }
  plan.threads = 1;
  CHECK(*play_tournament(plan) == result);
}

TEST_CASE("ratings give back the scores, and stay finite after a clean sweep") {
  const auto pair =
      *play_tournament(tournament_of(Game::cantstop, 2, {Level::medium, Level::easy}, 400));
  const double expected =
      1 / (1 + std::pow(10, (pair.ratings[1].value() - pair.ratings[0].value()) / 400));
  CHECK(expected == doctest::Approx(pair.standings[0].score.mean).epsilon(0.005));
  CHECK(pair.ratings[0].value() + pair.ratings[1].value() == doctest::Approx(3000));

  const auto sweep =
      *play_tournament(tournament_of(Game::cantstop, 2, {Level::hard, Level::random}, 4));
  REQUIRE(sweep.standings[0].won == 4);
  CHECK(sweep.ratings[0] > 1600);
  CHECK(sweep.ratings[0] < 2000);
}

TEST_CASE("every table of three is played, with everyone in every seat and on the same dice") {
  MatchPlan plan = tournament_of(Game::cantstop, 3, std::vector(5, Level::easy), 3);
  std::mutex mutex;
  std::set<int> numbers;
  std::set<std::vector<int>> seatings;
  std::set<std::string> first_rolls;
  plan.on_game = [&](const PlayedGame& game) {
    const std::scoped_lock lock(mutex);
    numbers.insert(game.number);
    seatings.insert(game.entrants);
    first_rolls.insert(to_string(game.record.history.actions().front()));
    return Result<>();
  };
  CHECK(*tournament_games(plan) == 30);
  CHECK(play_tournament(plan)->games == 30);
  CHECK(numbers.size() == 30);
  CHECK(seatings.size() == 30);
  CHECK(first_rolls.size() == 1);
}

TEST_CASE("contestants that lack room get fewer threads, and a large field takes turns") {
  std::atomic<int> permits = 18;
  MatchPlan plan = tournament_of(Game::slide5, 2, {}, 2);
  plan.entrants.assign(20, [&] { return std::make_unique<LimitedContestant>(permits); });
  plan.threads = 8;
  CHECK(play_tournament(plan)->games == 380);
  CHECK(permits == 18);
  permits = 1;
  CHECK(play_tournament(plan).error().message == "no room");
}

TEST_CASE("a tournament needs a player for each of two seats, and has a limit") {
  CHECK_FALSE(play_tournament(tournament_of(Game::cantstop, 1, {Level::easy, Level::easy}, 1)));
  CHECK_FALSE(play_tournament(tournament_of(Game::cantstop, 3, {Level::easy, Level::easy}, 1)));
  CHECK_FALSE(tournament_games(tournament_of(Game::cantstop, 4, std::vector(300, Level::easy), 1)));
}

}  // namespace slidestop
