// The command table, which drives both command-line parsing and --help.

#include "cli/tools/position_commands.hpp"
#include "tools/commands.hpp"

namespace slidestop::cli {
namespace {

constexpr Option json_option{"json", "", "print one JSON value a line"};

std::vector<Option> match_options(const app::GameModule& game_module,
                                  std::string_view games_summary) {
  std::vector<Option> options{
      {"games", "N", games_summary},
      {"threads", "N", "how many to play at once (one on each core)"},
      {"timeout", "SECONDS", "how long an exec: player may take to answer (10)"},
      {"start-timeout", "SECONDS", "how long it may take to load (60)"}};
  options.insert(options.end(), game_module.tools.rule_options.begin(),
                 game_module.tools.rule_options.end());
  options.insert(options.end(), {tell_legal_option,
                                 {"save", "FOLDER", "keep every game, and a log for each bot"},
                                 json_option});
  return options;
}

std::vector<Option> tournament_options(const app::GameModule& game_module) {
  std::vector<Option> options = match_options(game_module, "how many games each table plays (100)");
  options.push_back({"csv", "", "print the ranking for a spreadsheet"});
  if (most_players(game_module.game()) > 2) {
    options.push_back({"seats", "N", "players at a table: 2, 3 or 4 (2)"});
  }
  return options;
}

}  // namespace

std::vector<Subcommand> commands_of(const app::GameModule& game_module) {
  const Option level{"level", "LEVEL", "the level or rival that chooses (master)"};
  const Option slips{"slips", "", "only the decisions that are worth a look"};
  const Option why{"why", "", "add the coach's reason, on a second line"};
  const Option players{"players", "NAME,NAME", "who played, in playing order"};
  const Option player{"player", "NAME", "whose habits to add up"};
  const Option records{record_option.name, record_option.value,
                       "these games, and not the saved ones; may be repeated"};
  std::vector<Subcommand> all{
      {"state",
       "[POSITION]",
       "print a position and what follows from it",
       {record_option, at_option, json_option},
       run_state},
      {"move", "[POSITION]", "choose an action", {level, record_option, at_option}, run_move},
      {"analyse",
       "[POSITION]",
       "give the value of every choice",
       {record_option, at_option, why, json_option},
       run_analyse},
      {"review",
       "[GAME]",
       "grade every decision of a game",
       {record_option, at_option, slips, json_option},
       run_review},
      {"import",
       "FILE...",
       "add games that were played elsewhere to the saved games",
       {players},
       run_import},
      {"habits",
       "[FILE]...",
       "name a player's habits, and add up what they lose",
       {player, records, json_option},
       run_habits},
      {"stats", "", "count each person's games", {json_option}, run_stats},
      {"rivals", "", "list the ten rivals, weakest first", {}, run_rivals},
      {"match", "PLAYER...", "play many games between levels or exec:COMMAND players",
       match_options(game_module, "how many games to play (100)"), run_match},
      {"tournament", "PLAYER...", "play a round robin, and rank the players",
       tournament_options(game_module), run_tournament},
      {"bench", "", "measure speed, and print the signature of play", {}, run_bench}};
  all.insert(all.end(), game_module.tools.own_commands.begin(),
             game_module.tools.own_commands.end());
  for (Subcommand& command : all) {
    command.options.push_back({"seed", "N", "make the run repeat"});
    command.options.push_back(help_option);
  }
  return all;
}

}  // namespace slidestop::cli
