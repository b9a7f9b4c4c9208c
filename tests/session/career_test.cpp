#include "session/career.hpp"

#include <fmt/format.h>

#include "base/date.hpp"
#include "base/random.hpp"
#include "driver.hpp"
#include "rules/start.hpp"
#include "session/badges.hpp"
#include "session/challenges.hpp"
#include "session/habits.hpp"
#include "session/new_game.hpp"
#include "session/owners.hpp"
#include "support/people.hpp"

namespace slidestop::session {
namespace {

using test::o_wins;
using test::x_wins;

/// Games in the order played.
struct CareerFixture {
  const Tutor& tutor = test::stub_tutor(Game::slide5);
  Household household{};
  std::vector<Record> records{};

  Record& add(std::string_view history, std::string_view seats = "Ada,Bob") {
    Record& record = records.emplace_back(test::record_of(tutor.game(), history, seats));
    record.started += std::ssize(records);
    return record;
  }
  std::vector<Career> careers() const {
    std::vector<Summary> games;
    for (const Record& record : records)
      games.insert(games.begin(), summarise(record, tutor))->when = local_time(record.started);
    Owners(household).identify(games);
    return careers_in(counted_games(games), household, tutor);
  }
  Career of(const std::string& name) const {
    const Profile* const member = household.find_member(name);
    return career_of(member != nullptr ? *member : Profile{.name = name}, careers(), tutor);
  }
};

}  // namespace

TEST_CASE("Glicko-2 gives the figures of Glickman's worked example") {
  const std::vector<RatedGame> games{{{1400, 30}, 1}, {{1550, 100}, 0}, {{1700, 300}, 0}};
  const Rating after = rating_after({1500, 200, 0.06}, games);
  CHECK(std::abs(after.value - 1464.06) < 0.02);
  CHECK(std::abs(after.deviation - 151.52) < 0.01);
  CHECK(std::abs(after.volatility - 0.05999) < 0.00001);
}

TEST_CASE("a set-up position is practice, and a head start or a tip is help") {
  CHECK(credit_of(test::record_of(Game::slide5, "xxxx./oooo./...../...../..... x then 1")) ==
        Credit::practice);
  Record record = test::record_of(Game::cantstop, "start goal=4 variant=jump");
  CHECK(credit_of(record) == Credit::clean);
  record.note_tip();
  CHECK(credit_of(record) == Credit::helped);
  CHECK(credit_of({History(*position_of(Game::cantstop, {.head_starts = {0, 2}}))}) ==
        Credit::helped);
}

TEST_CASE("a game counts once, and of copies that went different ways the first to end") {
  CareerFixture fixture;
  constexpr std::string_view x_loses = "start then 1 2 3 2 3 2 3 2 4 2";
  for (const auto& [history, ended] : {std::pair(x_wins, 20), {x_loses, 10}, {x_loses, 10}}) {
    Record& record = fixture.add(history);
    record.id = 5;
    record.ended = record.started + ended;
  }
  fixture.records.push_back(fixture.add(x_wins, "Cy,Di"));
  CHECK(fixture.of("Ada").tally.played == 1);
  CHECK(fixture.of("Ada").tally.lost == 1);
  CHECK(fixture.of("Cy").tally.played == 1);
}

TEST_CASE("a person is one person in any case, normal form or former name") {
  CareerFixture fixture;
  fixture.add(x_wins, "Zoë,Bob");
  fixture.add(x_wins, "ZOE\u0308,Bob");
  fixture.add(o_wins, "Bob,Саша");
  fixture.household = test::household_of({"Zoë", "Bob"});
  REQUIRE(fixture.household.rename(test::person("Zoë"), "саша"));
  const Career career = fixture.of("саша");
  CHECK(career.tally.won == 3);
  CHECK(career.best_streak == 3);
  REQUIRE(career.opponents.size() == 1);
  CHECK(career.opponents[0].tally.won == 3);
  CHECK_FALSE(fixture.household.rename(test::person("Bob"), "САША"));
}

TEST_CASE(
    "records that share an id are different games if they open differently or have other players") {
  CareerFixture fixture;
  fixture.add("start then 1 2 1 2 1 2 1 2 1").id = 1;
  fixture.add("start then 3 4 3 4 3 4 3 4 3").id = 1;
  fixture.add("start then 1 2 1 2 1 2 1 2 1", "Cy,Di").id = 1;
  CHECK(fixture.of("Ada").tally.played == 2);
  CHECK(fixture.of("Cy").tally.played == 1);
}

TEST_CASE("a game in which one profile holds both seats counts once, for the seat of their name") {
  CareerFixture fixture;
  fixture.household = test::household_of({"Dad"});
  fixture.household.profiles[0].former_names = {"Player"};
  fixture.add(x_wins, "Player,Dad");
  const Career dad = fixture.of("Dad");
  CHECK(dad.tally.played == 1);
  CHECK(dad.tally.lost == 1);
  CHECK(dad.opponents.at(0).opponent.name == "Player");
}

TEST_CASE("a remote player is never the local one of that name, and Red is not the default seat") {
  CareerFixture fixture;
  fixture.household = test::household_of({"Ada", "Sam", "Red"});
  fixture.add(x_wins, "Ada,Sam");
  fixture.add(x_wins, "Ada,Sam").seats[1].occupant = RemotePerson{};
  fixture.add(x_wins, "Red,Blue");
  CHECK(fixture.of("Ada").opponents.size() == 2);
  CHECK(fixture.of("Sam").tally.played == 1);
  CHECK(fixture.of("Red").tally.played == 0);
}

TEST_CASE("a win at a crowded table opens one rival at most") {
  CareerFixture fixture{test::stub_tutor(Game::cantstop)};
  const char* const short_win = "start players=4 goal=1 then roll:1111 2+2 roll:1111 2 stop";
  fixture.add(short_win, "Ada,cpu:cat,cpu:mouse,cpu:bunny");
  CHECK(fixture.of("Ada").next_rung == 1);
  CHECK(fixture.of("Ada").stars[4].won);
  fixture.add("start goal=1 then roll:1111 2+2 roll:1111 2 stop", "Ada,cpu:owl");
  CHECK(fixture.of("Ada").next_rung == 2);
}

TEST_CASE("help counts for wins, but not for ratings or the unaided star") {
  CareerFixture fixture;
  fixture.add(x_wins, "Ada,cpu:frog").helped = true;
  CHECK(fixture.of("Ada").stars[2].count() == 1);
  CHECK(fixture.of("Ada").ratings.empty());
  CHECK(fixture.of("Ada").next_rung == 3);
  fixture.add(x_wins, "Ada,cpu:frog").practice = true;
  CHECK(fixture.of("Ada").tally.played == 1);
  fixture.add(x_wins, "Ada,cpu:frog");
  CHECK(fixture.of("Ada").star_count() == 3);
  CHECK(fixture.of("Ada").ratings.size() == 1);
}

TEST_CASE("fair games start with the gentlest rival, climb two rungs a win, and fall with losses") {
  CareerFixture fixture;
  const auto offered = [&] { return fair_rung(fixture.of("Ada"), fixture.tutor); };
  CHECK(offered() == 0);
  fixture.add(x_wins, "Ada,cpu:mouse");
  CHECK(offered() == 2);
  fixture.add(x_wins, "Ada,cpu:frog");
  CHECK(offered() == 4);
  for (int game = 0; game < 3; ++game) fixture.add(o_wins, "Ada,cpu:frog");
  CHECK(offered() <= 2);
}

TEST_CASE("games between two newcomers leave their places on the ladder unknown") {
  CareerFixture fixture;
  for (int game = 0; game < 20; ++game) fixture.add(game % 3 == 0 ? o_wins : x_wins);
  CHECK(fixture.of("Ada").rating.value > fixture.of("Bob").rating.value);
  CHECK(fixture.of("Ada").rating.deviation >= first_rating(fixture.tutor).deviation);
  CHECK(fair_rung(fixture.of("Ada"), fixture.tutor) == 0);
}

TEST_CASE("what was done without a name goes only to the one person who claims it") {
  Household household = test::household_of({"Ada", "Bob"});
  household.progress[{Game::slide5, {}}].insert("lesson-push");
  household.progress[{Game::slide5, {"Player"}}].insert("lesson-win");
  CHECK(household.done_by(household.profiles[0], Game::slide5).empty());
  const Profile nameless = household.claimable_by(test::person("Ada")).at(0);
  REQUIRE(household.claim(test::person("Ada"), nameless));
  CHECK(household.done_by(household.profiles[0], Game::slide5).undated().size() == 2);
  CHECK(household.claimable_by(test::person("Bob")).empty());
  CHECK_FALSE(household.claim(test::person("Bob"), nameless));
  CHECK(household.done_by(household.profiles[1], Game::slide5).empty());
}

TEST_CASE("days join into runs, in whatever order they come") {
  Random random(1);
  DaySet days;
  std::set<int> expected;
  const Day first = parse_day("2030-12-01").value();
  for (int count = 0; count < 150; ++count) {
    const int day = random.below(100);
    expected.insert({day, day + count % 2});
    days.insert({first + std::chrono::days(day), first + std::chrono::days(day + count % 2)});
    REQUIRE(days.size() == std::ssize(expected));
  }
  for (int day = -1; day < 102; ++day)
    CHECK(days.contains(first + std::chrono::days(day)) == expected.contains(day));
  CHECK(std::ssize(days.runs()) ==
        std::ranges::count_if(expected, [&](int day) { return !expected.contains(day - 1); }));
  CHECK_FALSE(parse_day("2031-02-29"));
}

TEST_CASE("badges and days come from the records and progress, and a gap costs nothing") {
  CareerFixture fixture;
  fixture.add(x_wins);
  Achievements done;
  for (const std::string& id : {day_id("2020-01-01"), day_id("2031-03-14"), streak_id(5)})
    done.insert(id);
  const std::vector<PlayerProgress> progress{{fixture.tutor, fixture.of("Bob"), done}};
  CHECK(days_played(progress) == 3);
  std::vector<Phrase> earned;
  for (const Badge& badge : badges_for(progress)) {
    if (badge.is_earned()) earned.push_back(badge.name);
  }
  CHECK(std::ranges::count(earned, phrase("On a roll")) == 1);
  CHECK(std::ranges::count(earned, phrase("Good company")) == 1);
  CHECK(std::ranges::count(earned, phrase("First win")) == 0);
}

TEST_CASE("a streak starts higher for a stronger player, and the day's puzzles have their grades") {
  test::StubTutor tutor(Game::slide5);
  for (int index = 0; index < 90; ++index) {
    tutor.own_puzzles.push_back(
        {fmt::to_string(index), {}, Puzzle::Difficulty(index / 30), {}, {}});
  }
  CHECK(streak_puzzle(tutor, {}, 0, 0, 1) < 5);
  CHECK(streak_puzzle(tutor, {}, 7, 0, 1) > 45);
  CHECK(streak_puzzle(tutor, {}, 7, 500, 1) < 90);
  CHECK(daily_puzzle(tutor, "2031-03-14", Puzzle::Difficulty::medium) / 30 == 1);
}

TEST_CASE("habits add up a player's own losses by kind, and keep the worst positions") {
  const Record record = test::record_of(Game::slide5, x_wins);
  const auto lost = [](int index, double loss, Slip slip) {
    return Judgement{index, index % 2, {}, {}, loss, grade_of_loss(loss, Scale::chance), {}, slip};
  };
  const Review review{.decisions = {lost(0, 0.02, Slip::wrong_push), lost(1, 0.5, Slip::missed_win),
                                    lost(2, 0.3, Slip::missed_block)}};
  Habits habits;
  const test::StubTutor stub(Game::slide5);
  habits.add(stub, record, review, 0);
  habits.add(stub, record, {}, 0);
  CHECK(habits.slips(Slip::wrong_push) + habits.slips(Slip::missed_block) ==
        performance_of(review, 0).slips);
  CHECK(!habits.has_clear_trend());
  CHECK(habits.loss_per_game(Slip::missed_block) == doctest::Approx(0.15));
  CHECK(habits.loss_per_game(Slip::missed_win) == 0);
  CHECK(habits.trend().first == doctest::Approx(0.32));
  CHECK(habits.worst.at(0).position == record.history.positions()[2]);
}

TEST_CASE(
    "a game with real dice that is played on counts its shared decisions once, and a turn is "
    "listed once") {
  Record game{
      .history = *parse_history(Game::cantstop, "start then roll:1536 4+11 roll:1536 4+11 stop"),
      .seats = default_seats(Game::cantstop, 2),
      .seed = 5,
      .typed_dice = true};
  Review review;
  for (const int index : {1, 3}) {
    const Action played = game.history.actions()[index];
    review.decisions.push_back({index,
                                0,
                                played,
                                *parse_action(Game::cantstop, "6+9"),
                                0.1 * index,
                                Grade::mistake,
                                {},
                                Slip::wrong_pairing});
  }
  const test::StubTutor stub(Game::cantstop);
  Habits habits;
  habits.add(stub, game, review, 0);
  habits.add(stub, branch_of(game, 4), review, 0);
  CHECK(habits.slips(Slip::wrong_pairing) == 2);
  REQUIRE(habits.worst.size() == 1);
  CHECK(habits.worst[0].judgement.action_index == 3);
  game.seed = 6;
  habits.add(stub, game, review, 0);
  CHECK(habits.slips(Slip::wrong_pairing) == 4);
}

TEST_CASE("an outcome names the winner, and a solo game's turns") {
  const auto outcome = [](Game game, std::string_view line, std::string_view players) {
    return outcome_of(Record{*parse_history(game, line), *parse_seats(game, players)}).english();
  };
  CHECK(outcome(Game::slide5, "start then 7 4 1 1 2 10 7 6 7 2", "Ada,Bo") == "Ada wins");
  CHECK(outcome(Game::slide5, "start then 7", "Ada,Bo").empty());
  CHECK(outcome(Game::cantstop, "start then resign resign", "Ada,Bo") == "Nobody wins");
  CHECK(outcome(Game::cantstop, "3,5,0,0,0,0,0,0,0,0,2 then roll:1111 roll:6666 12 stop", "Ada") ==
        "Ada wins in 2 turns");
}

}  // namespace slidestop::session
