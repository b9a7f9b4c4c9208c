#include "cli/flags/flags.hpp"

#include "storage/sandbox.hpp"
#include "support/seat_names.hpp"

namespace slidestop::cli {
namespace {

using ArgumentList = std::vector<std::string>;

Flags flags_of(std::optional<Game> game, const ArgumentList& arguments) {
  const CommandLine parsed = parse_flags(game, arguments);
  REQUIRE_MESSAGE(!parsed.exit, parsed.exit.value_or(Exit{}).text);
  return parsed.flags;
}

Exit exit_of(std::optional<Game> game, const ArgumentList& arguments) {
  return parse_flags(game, arguments).exit.value_or(Exit{-1});
}

}  // namespace

TEST_CASE("every flag reaches its field") {
  const Flags flags = flags_of(
      Game::cantstop, {"--players", "Ada,cpu:fox", "--position=start", "--seed", "9", "--plain",
                       "--ascii", "--theme", "Light", "--no-animation", "--typed-dice",
                       "--no-picture", "--no-mouse", "--profile", " Zoë ", "--tell-legal"});
  CHECK(flags.game == Game::cantstop);
  CHECK(flags.players == *parse_seats(Game::cantstop, "Ada,cpu:fox"));
  CHECK(flags.position == "start");
  CHECK(flags.seed == 9);
  CHECK(flags.theme == session::Theme::light);
  CHECK(flags.profile == "Zoë");
  CHECK(flags.plain);
  CHECK(flags.ascii);
  CHECK(flags.no_animation);
  CHECK(flags.typed_dice);
  CHECK(flags.no_picture);
  CHECK(flags.no_mouse);
  CHECK(flags.tell_legal);
  CHECK(flags_of(Game::slide5, {"--resume"}).resume);
  CHECK(flags_of(Game::slide5, {"--load", "a"}).load == "a");
}

TEST_CASE("help lists every flag, and the version names the program") {
  for (const auto game : {std::optional<Game>(), {Game::slide5}, {Game::cantstop}}) {
    const Exit help = exit_of(game, {"--help"});
    CHECK(help.status == 0);
    for (const Option& option : game_options(game)) CHECK_HAS(help.text, option.summary);
    CHECK(exit_of(game, {"--version"}).text.starts_with(program_name(game) + " ("));
  }
}

TEST_CASE("wrong flags exit with 2, and name the cause") {
  const std::vector<std::pair<ArgumentList, std::string>> cases{
      {{"--typed-dice"}, "there is no option '--typed-dice'"},
      {{"-\x1b"}, "there is no option '-?'"},
      {{"--seed"}, "--seed needs a value"},
      {{"--seed", "1x"}, "--seed takes a number"},
      {{"--plain=1"}, "--plain takes no value"},
      {{"--pl"}, "'--pl' could be --players or --plain"},
      {{"--p=1"}, "'--p' could be --players, --position, --profile or --plain"},
      {{"--players", "Ada"}, "Slide-5 has 2 players"},
      {{"--players", "exec:a,exec:b,exec:c,exec:d,exec:e"}, "Slide-5 has 2 players"},
      {{"--players", "Ada,cpu:god"}, "'god' is not a level"},
      {{"--players", "exec:./bot 'key,more'"}, "unclosed quote"},
      {{"--players", "Ada,=exec:./bot"}, "a name cannot be empty"},
      {{"--players", "exec:KEY=1 ./bot", "--join", "127.0.0.1:1/BCDFGH"}, "a bot cannot join"},
      {{"--players", "Rex=exec:./bot,guest", "--host"}, "a bot cannot sit"},
      {{"--players", "Ada,exec: "}, "exec: needs a command"},
      {{"--profile", "a,b"}, "--profile: "},
      {{"--theme", "pink"}, "'pink' is not a theme"},
      {{"--resume", "--load", "a"}, "--resume cannot go with --load"},
      {{"game.txt"}, "use --load FILE"}};
  for (const auto& example : cases) {
    const Exit exit = exit_of(Game::slide5, example.first);
    CHECK(exit.status == exit_wrong_usage);
    CHECK_HAS(exit.text, example.second);
  }
}

TEST_CASE("an option may be cut short as long as only one fits") {
  CHECK(flags_of(Game::slide5, {"--no-a"}).no_animation);
  CHECK(parse_flags(Game::slide5, {"--no-"})
            .exit->text.starts_with(
                "slide5-tui: '--no-' could be --no-picture, --no-animation or --no-mouse"));
  CHECK(flags_of(std::nullopt, {"slide5", "--th", "dark"}).theme == session::Theme::dark);
  CHECK(flags_of(Game::slide5, {"--no-m"}).no_mouse);
  CHECK(flags_of(Game::slide5, {"--pr", "Ada"}).profile == "Ada");
}

TEST_CASE("the game chooser takes a game's name, and says which flags need one") {
  CHECK_FALSE(flags_of(std::nullopt, {"--plain", "--profile", "slide5"}).game);
  CHECK(flags_of(std::nullopt, {"cantstop", "--players", "A,B,C"}).players.size() == 3);
  CHECK(flags_of(std::nullopt, {"--ascii", "Slide-5"}).game == Game::slide5);
  CHECK(exit_of(std::nullopt, {"slide5", "-h"}).text == exit_of(Game::slide5, {"-h"}).text);
  CHECK_HAS(exit_of(std::nullopt, {"chess"}).text, "'chess'");
  for (const char* flag : {"--players=A,B", "--position=start", "--load=a", "--resume"}) {
    const Exit exit = exit_of(std::nullopt, {flag});
    CHECK(exit.status == exit_wrong_usage);
    CHECK_HAS(exit.text, "needs a game before it: choose from slide5, cantstop");
  }
}

TEST_CASE("a bot's command stays beside its seat, whose name is the one given, or Bot") {
  const Flags flags =
      flags_of(Game::cantstop,
               {"--players", "exec:python3 -u a/bot.py -x,bot,EXEC:b/bot.py,Rex = exec:A=1 ./rex"});
  CHECK(names_of(flags.players) == ArgumentList{"Bot 2", "bot", "Bot 3", "Rex"});
  CHECK(shown_name(flags.players[2]).english() == "bot.py");
  CHECK(shown_name(flags.players[3]).english() == "Rex");
  CHECK(flags.bot_commands[3] == "A=1 ./rex");
  CHECK(flags.players[0].kind() == SeatKind::bot);
  CHECK(flags.players[1].kind() == SeatKind::person);
  CHECK(flags.bot_commands[0] == "python3 -u a/bot.py -x");
  CHECK(flags.bot_commands[1].empty());
  CHECK(flags.bot_commands[2] == "b/bot.py");
}

}  // namespace slidestop::cli
