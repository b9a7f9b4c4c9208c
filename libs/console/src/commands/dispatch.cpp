#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "commands/invocation.hpp"
#include "console/commands.hpp"
#include "rules/text.hpp"

namespace slidestop::console {
namespace {

std::string positions_help(Game game) {
  return fmt::format(
      "With no position and no --record, positions are read from standard input,\n"
      "one a line. A position looks like: {}\n",
      game == Game::slide5 ? "start then 3 3 8" : "start players=2 then roll:1536 6+9 stop");
}

std::string program_help(Game game) {
  std::string text = fmt::format(
      "Usage: {0} COMMAND [OPTION]...\n{1} for scripts, analysis and bots. To play, run "
      "{0}-tui.\n\n",
      name_of(game), title_of(game));
  for (const Command& command : commands(game)) {
    text += fmt::format("  {:21}{}\n", fmt::format("{} {}", command.name, command.operands),
                        command.summary);
  }
  return fmt::format(
      "{}\n{}{}'{} COMMAND --help' lists a command's options; --version shows the "
      "version.\n",
      text, positions_help(game), levels_help(game), name_of(game));
}

std::string command_help(Game game, const Command& command) {
  std::string text =
      fmt::format("Usage: {} {} [OPTION]... {}\n{}.\n\n{}", name_of(game), command.name,
                  command.operands, capitalised(command.summary), options_help(command.options));
  if (command.operands.starts_with('[')) text += '\n' + positions_help(game);
  if (command.name == "move" || command.name == "match") text += '\n' + levels_help(game);
  return text;
}

/// Options may come before the command's name, so all are read before we know which apply.
std::vector<Option> every_option(Game game) {
  std::vector<Option> options{{"version", "", ""}};
  for (const Command& command : commands(game)) {
    for (const Option& option : command.options) {
      if (std::ranges::count(options, option.name, &Option::name) == 0) options.push_back(option);
    }
  }
  return options;
}

int run_known_command(Game game, const Command& command, const Arguments& arguments) {
  if (arguments.has("help")) return Exit{0, command_help(game, command)}.report();
  const auto refuse = [&](std::string_view problem) {
    return usage_exit(fmt::format("{} {}", name_of(game), command.name), problem).report();
  };
  for (const auto& [name, value] : arguments.options) {
    if (std::ranges::count(command.options, name, &Option::name) > 0) continue;
    return refuse(fmt::format("--{} belongs to another command", name));
  }
  if (command.operands.empty() && !arguments.operands.empty()) {
    return refuse(quote(arguments.operands.front()) + " is not an option");
  }
  const auto seed = arguments.seed();
  if (!seed) return refuse(seed.error().message);

  const std::map<std::string_view, int (*)(const Invocation&)> runners{
      {"state", run_state}, {"move", run_move},   {"analyse", run_analyse}, {"review", run_review},
      {"match", run_match}, {"bench", run_bench}, {"solve", run_solve}};
  return runners.at(command.name)(
      {game, arguments, *seed ? **seed : fresh_seed(), storage::Folders::from_environment()});
}

}  // namespace

int Invocation::wrong_usage(std::string_view problem) const {
  return usage_exit(name_of(game), problem).report();
}

int Invocation::failure(const Error& error) {
  return Exit{exit_bad_input, fmt::format("error: {}\n", error.message)}.report();
}

int run_command(Game game, const std::vector<std::string>& arguments) {
  const std::string_view program = name_of(game);
  auto parsed = parse_arguments(every_option(game), arguments);
  if (!parsed) return usage_exit(program, parsed.error().message).report();
  if (parsed->has("version")) return version_exit(program).report();
  auto& operands = parsed->operands;
  if (operands.empty()) {
    return Exit{parsed->has("help") ? 0 : exit_wrong_usage, program_help(game)}.report();
  }

  std::string name = lower_case(operands.front());
  operands.erase(operands.begin());
  if (name == "help") return Exit{0, program_help(game)}.report();
  if (name == "analyze") name = "analyse";
  const auto known = commands(game);
  const auto command = std::ranges::find(known, name, &Command::name);
  if (command != known.end()) return run_known_command(game, *command, *parsed);
  return usage_exit(program, "there is no command " + quote(name)).report();
}

}  // namespace slidestop::console
