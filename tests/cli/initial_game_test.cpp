#include "cli/flags/initial_game.hpp"

#include "rules/record_text.hpp"
#include "storage/sandbox.hpp"
#include "support/seat_names.hpp"

namespace slidestop::cli {
namespace {

struct InitialGameFixture : test::Sandbox {
  test::StubTutor tutor{Game::cantstop};
  storage::Archive archive{folders, tutor};
  os::Path file = storage::games_folder(folders, Game::cantstop) / "game.txt";

  Result<InitialGame> opened(const std::vector<std::string>& arguments) const {
    return open_game(parse_flags(Game::cantstop, arguments).flags, archive);
  }
  Record fresh(const std::vector<std::string>& arguments) const {
    return opened(arguments)->fresh.value();
  }
  session::Credit credit(const std::vector<std::string>& arguments) const {
    return session::credit_of(fresh(arguments));
  }
};

}  // namespace

TEST_CASE_FIXTURE(InitialGameFixture, "players and a position each stand in for the other") {
  CHECK_FALSE(opened({"--seed", "1"})->fresh);
  CHECK(player_count(fresh({"--players", "A,B,C"}).history.start()) == 3);
  CHECK(fresh({"--position", "start players=4 then stop"}).seats.size() == 4);
  CHECK(fresh({"--position", "Start goal=4", "--players", "A"}).history ==
        *parse_history(Game::cantstop, "start players=1 goal=4"));
  CHECK(opened({"--position", "start players=3", "--players", "A"}).error().message ==
        "the position is for 3 players, but --players names 1");
  CHECK_HAS(opened({"--position", " "}).error().message, "--position: ");
}

TEST_CASE_FIXTURE(InitialGameFixture,
                  "--position takes actions, a record or a file, and --load the notation") {
  const History expected = *parse_history(Game::cantstop, "start players=3 then roll:1536 6+9");
  CHECK(fresh({"--position", "1536 6+9 # so far", "--players", "A,B,C"}).history == expected);
  const std::string text = record_text({expected, *parse_seats(Game::cantstop, "A,B,cpu:fox")});
  CHECK(names_of(fresh({"--position", text}).seats) == std::vector<std::string>{"A", "B", "Fox"});
  test::put_file(file, "start players=3 then 1536 6+9\n");
  CHECK(fresh({"--position", file}).history == expected);
  CHECK(opened({"--load", file})->saved.value().record.history == expected);
}

TEST_CASE_FIXTURE(InitialGameFixture, "a new game has the given seed or a fresh one") {
  CHECK(fresh({"--players", "A", "--seed", "0"}).seed == 0);
  CHECK(fresh({"--players", "A"}).seed != fresh({"--players", "A"}).seed);
}

TEST_CASE_FIXTURE(InitialGameFixture,
                  "a chosen seed, typed dice or a set-up position is practice") {
  CHECK(credit({"--players", "A,B"}) == session::Credit::clean);
  CHECK(credit({"--position", "start goal=4 variant=jump"}) == session::Credit::clean);
  CHECK(credit({"--players", "A", "--seed", "1"}) == session::Credit::practice);
  CHECK(credit({"--players", "A", "--typed-dice"}) == session::Credit::practice);
  CHECK(credit({"--position", "start then roll:1536"}) == session::Credit::practice);
  CHECK(credit({"--position", "3,5,6,0,0,0,0,0,0,0,0"}) == session::Credit::practice);
}

TEST_CASE_FIXTURE(InitialGameFixture, "resuming says when there is nothing, or nothing readable") {
  CHECK(opened({"--resume"})->warning.english() == "There is no unfinished game to go on with.");
  const Record saved = fresh({"--position", "start then stop"});
  test::put_file(file, record_text(saved));
  CHECK(opened({"--resume", "--seed", "5"})->saved.value().record.seed == saved.seed);

  test::put_file(file, "rubbish");
  CHECK_HAS(opened({"--resume"})->warning.english(), "The last game cannot be opened: ");
  CHECK_HAS(opened({"--load", home / "none"}).error().message, "no such file");
}

TEST_CASE_FIXTURE(InitialGameFixture, "no file holds a bot's command, so a person takes its seat") {
  const std::string text = record_text(fresh({"--players", "Ada,exec:./b.py --secret"}));
  CHECK_FALSE(test::has(text, "secret"));
  test::put_file(file, text);
  const InitialGame initial_game = *opened({"--resume"});
  CHECK(initial_game.saved.value().record.seats[1].kind() == SeatKind::person);
  CHECK(initial_game.saved.value().record.practice);
  CHECK_HAS(initial_game.warning.english(), "you play for Bot too");
}

}  // namespace slidestop::cli
