#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <new>
#include <system_error>

#include "base/text.hpp"
#include "cli/tools/invocation.hpp"
#include "os/descriptor.hpp"
#include "os/portable.hpp"

namespace slidestop::cli {
namespace {

bool takes(const std::vector<Option>& options, std::string_view name) {
  return std::ranges::count(options, name, &Option::name) > 0;
}

std::string positions_help(const app::GameModule& game_module) {
  return fmt::format(
      "With no position and no --record, positions are read from standard input,\n"
      "one a line. A position looks like: {}\n",
      game_module.tools.example);
}

std::string program_help(const app::GameModule& game_module) {
  const Game game = game_module.game();
  std::string text = fmt::format(
      "Usage: {0} COMMAND [OPTION]...\n{1} for scripts, analysis and bots. To play, run "
      "{0}-tui.\n\n",
      name_of(game), title_of(game));
  for (const Subcommand& command : commands_of(game_module)) {
    text += help_line(fmt::format("{} {}", command.name, command.operands), command.summary);
  }
  return fmt::format(
      "{}\n{}{}'{} COMMAND --help' lists a command's options; --version shows the version.\n", text,
      positions_help(game_module), computers_help(game), name_of(game));
}

std::string command_help(const app::GameModule& game_module, const Subcommand& command) {
  std::string text = fmt::format("Usage: {} {} [OPTION]... {}\n{}.\n\n{}",
                                 name_of(game_module.game()), command.name, command.operands,
                                 capitalised(command.summary), options_help(command.options));
  if (takes(command.options, "at")) {
    text += fmt::format("\n{}After --record FILE, 'then ACTIONS' plays on.\n",
                        positions_help(game_module));
  }
  if (takes(command.options, "games")) {
    text += "\nA player is a level, a rival or exec:COMMAND. NAME=PLAYER gives it a name.";
  }
  if (takes(command.options, "level") || takes(command.options, "games")) {
    text += '\n' + computers_help(game_module.game());
  }
  return text;
}

/// Options may come before the command's name, so all are read before we know which apply.
std::vector<Option> every_option(const std::vector<Subcommand>& commands) {
  std::vector<Option> options{version_option};
  for (const Subcommand& command : commands) {
    for (const Option& option : command.options) {
      if (!takes(options, option.name)) options.push_back(option);
    }
  }
  return options;
}

/// Within one command, an option may be cut shorter than among all the commands.
Result<Arguments> parse_command_line(const std::vector<Subcommand>& commands,
                                     const std::vector<std::string>& arguments) {
  auto parsed = parse_arguments(every_option(commands), arguments);
  if (parsed || arguments.empty()) return parsed;
  const auto command = std::ranges::find(commands, arguments.front(), &Subcommand::name);
  if (command == commands.end()) return parsed;
  auto own = parse_arguments(command->options, arguments);
  return own ? own : parsed;
}

/// Below 2^53, so that a program that reads JSON numbers as doubles gets the same seed back.
std::uint64_t fresh_seed() { return os::random_bits() >> 11; }

Exit run_known_command(const app::GameModule& game_module, const Subcommand& command,
                       const Arguments& arguments) {
  if (arguments.has("help")) return {0, command_help(game_module, command)};
  const auto refuse = [&](std::string_view problem) {
    return usage_exit(fmt::format("{} {}", name_of(game_module.game()), command.name), problem);
  };
  for (const Arguments::Given& given : arguments.options) {
    if (takes(command.options, given.name)) continue;
    return refuse(fmt::format("--{} belongs to another command", given.name));
  }
  if (command.operands.empty() && !arguments.operands.empty()) {
    return refuse(quote(arguments.operands.front()) + " is not an option");
  }
  const auto seed = arguments.seed();
  if (!seed) return refuse(seed.error().message);
  const auto folders = storage::Folders::from_environment();
  Exit exit = command.run({game_module, arguments, seed->value_or(fresh_seed()), folders});

  // The engine may come upon the damage at any point, so this is asked last.
  const bool gives_values =
      command.name == "analyse" || command.name == "review" || command.name == "habits";
  const auto warning_of = game_module.tools.estimate_warning;
  if (const std::string warning = gives_values && warning_of != nullptr ? warning_of(folders) : "";
      !warning.empty()) {
    print_stderr(fmt::format("warning: {}\n", warning));
  }
  return exit;
}

Exit dispatch(const app::GameModule& game_module, const std::vector<std::string>& arguments) {
  const std::string_view program = name_of(game_module.game());
  const auto known = commands_of(game_module);
  auto parsed = parse_command_line(known, arguments);
  if (!parsed) return usage_exit(program, parsed.error().message);
  if (parsed->has("version")) return version_exit(program);
  auto& operands = parsed->operands;
  if (operands.empty())
    return {parsed->has("help") ? 0 : exit_wrong_usage, program_help(game_module)};

  std::string name = lower_case(operands.front());
  operands.erase(operands.begin());
  if (name == "help") return {0, program_help(game_module)};
  if (name == "analyze") name = "analyse";
  const auto command = std::ranges::find(known, name, &Subcommand::name);
  if (command != known.end()) return run_known_command(game_module, *command, *parsed);
  return usage_exit(program, "there is no command " + quote(name));
}

}  // namespace

int run_command(const app::GameModule& game_module, const std::vector<std::string>& arguments) {
  os::fill_standard_streams();
  // Exceeding RLIMIT_FSIZE then fails the write, which we can report.
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return dispatch(game_module, arguments).report();
  } catch (const std::bad_alloc&) {
    print_stderr("error: out of memory\n");
  } catch (const std::system_error& error) {
    const std::string cause = os::describe_errno(error.code().value()).english();
    print_stderr(fmt::format("error: the system refused a thread or a file: {}\n", cause));
  }
  return exit_bad_input;
}

}  // namespace slidestop::cli
