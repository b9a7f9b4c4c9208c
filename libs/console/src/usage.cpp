#include "console/usage.hpp"

namespace slidestop::console {
namespace {

constexpr Option help_option{"help", "", "show this help"};

Command command(std::string_view name, std::string_view operands, std::string_view summary,
                std::vector<Option> options) {
  options.push_back({"seed", "N", "make the run repeat"});
  options.push_back(help_option);
  return {name, operands, summary, std::move(options)};
}

Command match_command_usage(Game game) {
  std::vector<Option> options{
      {"games", "N", "how many games to play (100)"},
      {"threads", "N", "how many to play at once (one on each core)"},
      {"timeout", "SECONDS", "how long an exec: player may take to answer (10)"}};
  if (game == Game::cantstop) {
    options.push_back({"goal", "N", "columns needed to win: 3, 4 or 5 (3)"});
    options.push_back({"variant", "NAME", "standard, jump or forced"});
  }
  return command("match", "PLAYER...", "play many games between levels or exec:COMMAND players",
                 options);
}

}  // namespace

std::vector<Option> game_options(Game game) {
  std::vector<Option> options{
      {"players", "LIST", "start at once with these seats, as in Ada,cpu:hard"},
      {"position", "POSITION", "start from this position"},
      {"seed", "N", "repeat the dice and the computer's moves"},
      {"resume", "", "go on with the last unfinished game"},
      {"load", "FILE", "open a saved game"},
      {"plain", "", "play line by line, with no cursor control"},
      {"ascii", "", "draw with ASCII characters only"},
      {"theme", "NAME", "auto, dark, light, high-contrast or colour-blind"},
      {"no-animation", "", "show each move at once"}};
  if (game == Game::cantstop) {
    options.push_back({"typed-dice", "", "roll real dice and type them in (a practice game)"});
  }
  options.push_back(help_option);
  options.push_back({"version", "", "show the version"});
  return options;
}

std::vector<Command> commands(Game game) {
  constexpr Option record{"record", "FILE", "take the position from a saved game"};
  std::vector<Command> all{
      command("state", "[POSITION]", "print a position and what follows from it", {record}),
      command("move", "[POSITION]", "choose an action",
              {{"level", "LEVEL", "how well to play (master)"}, record}),
      command("analyse", "[POSITION]", "give the value of every choice", {record}),
      command("review", "[GAME]", "grade every decision of a game", {record}),
      match_command_usage(game),
      command("bench", "", "measure speed, and print the signature of play", {})};
  if (game == Game::slide5) {
    all.push_back(command("solve", "", "build the table that makes play perfect",
                          {{"status", "", "say where the table is, and how far it has come"},
                           {"remove", "", "delete the table"}}));
  }
  return all;
}

}  // namespace slidestop::console
