#include "console/flags.hpp"

#include "console/child.hpp"

namespace slidestop::console {
namespace {

Flags flags_of(Game game, const test::Words& arguments) {
  return std::get<Flags>(parse_flags(game, arguments));
}

struct OpeningFixture : test::Sandbox {
  storage::Archive archive{folders, Game::cantstop};

  std::variant<Opening, Exit> opened(const test::Words& arguments) const {
    return open_game(flags_of(Game::cantstop, arguments), archive);
  }
  Record record(const test::Words& arguments) const {
    return std::get<Opening>(opened(arguments)).game.value().record;
  }
};

}  // namespace

TEST_CASE("every flag reaches its field") {
  const Flags flags = flags_of(
      Game::cantstop, {"--players", "Ada,cpu:hard", "--position=start", "--seed", "9", "--plain",
                       "--ascii", "--theme", "Light", "--no-animation", "--typed-dice"});
  CHECK(flags.players == *parse_seats(Game::cantstop, "Ada,cpu:hard"));
  CHECK(flags.position == "start");
  CHECK(flags.seed == 9);
  CHECK(flags.theme == storage::Theme::light);
  CHECK((flags.plain && flags.ascii && flags.no_animation && flags.typed_dice));
  CHECK(flags_of(Game::slide5, {"--resume"}).resume);
  CHECK(flags_of(Game::slide5, {"--load", "a"}).load == "a");
}

TEST_CASE("help lists every flag, and the version names the program") {
  for (const Game game : {Game::slide5, Game::cantstop}) {
    const Exit help = std::get<Exit>(parse_flags(game, {"--help"}));
    CHECK(help.status == 0);
    for (const Option& option : game_options(game)) CHECK_HAS(help.text, option.name);
  }
  CHECK_HAS(std::get<Exit>(parse_flags(Game::slide5, {"--version"})).text, "slide5-tui (");
}

TEST_CASE("wrong flags exit with 2, and name the cause") {
  const std::vector<std::pair<test::Words, std::string>> cases{
      {{"--typed-dice"}, "there is no option '--typed-dice'"},
      {{"-\x1b"}, "there is no option '-?'"},
      {{"--seed"}, "--seed needs a value"},
      {{"--seed", "1x"}, "--seed takes a number"},
      {{"--plain=1"}, "--plain takes no value"},
      {{"--players", "Ada"}, "Slide-5 has 2 players"},
      {{"--players", "Ada,cpu:god"}, "'god' is not a level"},
      {{"--theme", "pink"}, "'pink' is not a theme"},
      {{"--resume", "--load", "a"}, "--resume cannot go with --load"},
      {{"game.txt"}, "use --load FILE"}};
  for (const auto& example : cases) {
    const Exit exit = std::get<Exit>(parse_flags(Game::slide5, example.first));
    CHECK(exit.status == exit_wrong_usage);
    CHECK_HAS(exit.text, example.second);
  }
}

TEST_CASE_FIXTURE(OpeningFixture, "players and a position each stand in for the other") {
  CHECK_FALSE(std::get<Opening>(opened({"--seed", "1"})).game);
  CHECK(player_count(record({"--players", "A,B,C"}).history.start()) == 3);
  CHECK(record({"--position", "start players=4 then stop"}).seats.size() == 4);
  CHECK(record({"--position", "Start goal=4", "--players", "A"}).history ==
        *parse_history(Game::cantstop, "start players=1 goal=4"));

  const Exit exit = std::get<Exit>(opened({"--position", "start players=3", "--players", "A"}));
  CHECK(exit.status == exit_bad_input);
  CHECK_HAS(exit.text, "the position is for 3 players, but --players names 1");
}

TEST_CASE_FIXTURE(OpeningFixture, "a new game has the given seed or a fresh one") {
  CHECK(record({"--players", "A", "--seed", "0"}).seed == 0);
  CHECK(record({"--players", "A"}).seed != record({"--players", "A"}).seed);
  CHECK(record({"--players", "A", "--typed-dice"}).practice);
}

TEST_CASE_FIXTURE(OpeningFixture, "resuming says when there is nothing, or nothing readable") {
  CHECK(std::get<Opening>(opened({"--resume"})).warning ==
        "There is no unfinished game to go on with.");
  const Record saved = test::record_of(Game::cantstop, "start then stop");
  REQUIRE(archive.new_slot().save(saved));
  CHECK(record({"--resume", "--seed", "5"}) == saved);

  test::put_file(archive.list().at(0).path, "rubbish");
  CHECK_HAS(std::get<Opening>(opened({"--resume"})).warning, "line 1: the file should begin");
  CHECK_HAS(std::get<Exit>(opened({"--load", home / "none"})).text, "no such file");
}

}  // namespace slidestop::console
