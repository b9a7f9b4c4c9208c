#include "cli/flags/flags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>

#include "base/environment.hpp"
#include "base/text.hpp"
#include "cli/bot_command.hpp"
#include "i18n/language.hpp"
#include "storage/settings.hpp"

namespace slidestop::cli {
namespace {

constexpr std::array<std::string_view, 7> flags_of_one_game{
    "players", "position", "resume", "load", "typed-dice", "tell-legal", "host"};

std::string language_codes() {
  std::vector<std::string_view> codes;
  for (const i18n::LanguageInfo& info : i18n::languages()) codes.push_back(info.code);
  return joined(codes);
}

std::string game_help(Game game) {
  const std::string program = program_name(game);
  return fmt::format(
      "Usage: {} [OPTION]...\nPlay {}. In the game, R shows the rules and H the keys.\n\n{}\nA "
      "seat is a name, cpu:LEVEL, cpu:RIVAL, or [NAME=]exec:COMMAND for a bot.\n{}Example: {} "
      "--players "
      "Ada,cpu:easy\n",
      program, title_of(game), options_help(game_options(game)), computers_help(game), program);
}

std::string chooser_help() {
  std::string text = "Usage: slide-stop [GAME] [OPTION]...\nChoose a game, or name one:\n\n";
  for (const Game game : all_games) {
    text += help_line(name_of(game), fmt::format("play {}", title_of(game)));
  }
  text += help_line("serve", "hold many tables for a club; it takes --listen") +
          help_line("club", "show the club's code and members; it takes --server and --remove") +
          help_line("guest", "what OpenSSH runs for a guest; it takes --server");
  return fmt::format(
      "{}\n{}\nThe options from --players to --host need a GAME.\nExample: slide-stop {} --players "
      "Ada,cpu:easy\n",
      text, options_help(game_options(std::nullopt)), name_of(all_games.front()));
}

Result<> check_chooser_flags(const Arguments& arguments) {
  if (!arguments.operands.empty()) return parse_game(arguments.operands.front()).error();
  for (const std::string_view name : flags_of_one_game) {
    if (!arguments.has(name) || (name == "players" && arguments.has("join"))) continue;
    std::vector<std::string_view> games;
    games.reserve(all_games.size());
    for (const Game game : all_games) games.push_back(name_of(game));
    return Error{ErrorKind::bad_text,
                 fmt::format("--{} needs a game before it: choose from {}", name, joined(games))};
  }
  return {};
}

Result<> check_combination(const Arguments& arguments) {
  if (!arguments.operands.empty()) {
    return Error{ErrorKind::bad_text, quote(arguments.operands.front()) +
                                          " is not an option; to open a file, use --load FILE"};
  }
  for (const std::string_view saved : {"resume", "load"}) {
    for (const std::string_view other : {"load", "players", "position"}) {
      if (saved == other || !arguments.has(saved) || !arguments.has(other)) continue;
      return Error{ErrorKind::bad_text, fmt::format("--{} cannot go with --{}", saved, other)};
    }
  }
  return {};
}

Result<> check_bot(const BotArgument& bot, const Flags& flags) {
  if (bot.command.empty()) return Error{ErrorKind::bad_text, "exec: needs a command"};
  if (flags.network.mode == NetworkFlags::Mode::host) {
    return Error{ErrorKind::bad_text, "a bot cannot sit at a hosted table"};
  }
  // The rest of the command would otherwise become the name of the next seat.
  if (has_unclosed_quote(bot.command)) {
    return Error{ErrorKind::bad_text,
                 "a command has an unclosed quote; if it has a comma, put it into a script"};
  }
  if (const auto name = parse_name(bot.name.value_or("Bot")); !name) return name.error();
  return {};
}

/// The list for `parse_seats`, with each bot's name in place of its command.
std::string without_commands(std::span<const std::string_view> pieces) {
  std::vector<std::string> names;
  for (const std::string_view piece : pieces) {
    const auto bot = parse_bot(piece);
    names.push_back(bot ? bot->name.value_or("") : std::string(trim(piece)));
  }
  for (std::size_t player = 0; player < pieces.size(); ++player) {
    if (names[player].empty() && parse_bot(pieces[player])) names[player] = unused_bot_name(names);
  }
  return fmt::format("{}", fmt::join(names, ","));
}

/// Empty if another seat is shown by the same name.
std::string unique_label(std::string_view command, std::span<const Seat> seats) {
  const std::string label = program_label(command);
  const auto shows_label = [&](const Seat& seat) {
    return is_same_name(shown_name(seat).english(), label);
  };
  return std::ranges::any_of(seats, shows_label) ? "" : label;
}

Result<> seat_players(Game game, std::string_view list, Flags& flags) {
  const auto pieces = split(list, ',');
  for (const std::string_view piece : pieces) {
    const auto bot = parse_bot(piece);
    if (auto checked = bot ? check_bot(*bot, flags) : Result<>(); !checked) return checked;
  }
  const auto seats = parse_seats(game, without_commands(pieces));
  if (!seats) return seats.error();
  flags.players = *seats;
  for (std::size_t player = 0; player < pieces.size(); ++player) {
    Occupant& occupant = flags.players[player].occupant;
    if (const auto bot = parse_bot(pieces[player])) {
      occupant = ExternalBot{bot->name ? "" : unique_label(bot->command, flags.players)};
      flags.bot_commands.at(player) = bot->command;
    } else if (flags.network.mode == NetworkFlags::Mode::host && is_guest_seat(pieces[player])) {
      occupant = RemotePerson{};
    }
  }
  return {};
}

Error flag_error(const char* flag, const Error& error) {
  return {error.kind, flag + (": " + error.message)};
}

Result<Flags> flags_from(std::optional<Game> game, const Arguments& arguments) {
  const auto checked = game ? check_combination(arguments) : check_chooser_flags(arguments);
  if (!checked) return checked.error();
  const auto seed = arguments.seed();
  if (!seed) return seed.error();
  const auto network = network_flags_from(arguments);
  if (!network) return network.error();
  Flags flags{.game = game,
              .tell_legal = arguments.has("tell-legal"),
              .position = arguments.value("position"),
              .resume = arguments.has("resume"),
              .load = arguments.value("load"),
              .typed_dice = arguments.has("typed-dice"),
              .seed = *seed,
              .plain = arguments.has("plain"),
              .no_picture = arguments.has("no-picture"),
              .ascii = arguments.has("ascii"),
              .no_animation = arguments.has("no-animation"),
              .no_mouse = arguments.has("no-mouse"),
              .network = *network};
  if (const auto text = arguments.value("players"); text && game && network->names.empty()) {
    const auto seated = seat_players(*game, *text, flags);
    if (!seated) return flag_error("--players", seated.error());
  }
  if (const auto text = arguments.value("profile")) {
    const auto name = parse_name(*text);
    if (!name) return flag_error("--profile", name.error());
    flags.profile = *name;
  }
  if (const auto text = arguments.value("language")) {
    const i18n::LanguageInfo* const info = i18n::find_language(*text);
    if (info == nullptr) {
      return Error{ErrorKind::bad_text, fmt::format("{} is not a language: choose from {}",
                                                    quote(*text), language_codes())};
    }
    flags.language = info->code;
  }
  if (const auto text = arguments.value("theme")) {
    const auto theme = storage::parse_theme(*text);
    if (!theme) return theme.error();
    flags.theme = *theme;
  }
  return flags;
}

/// Removes and returns the game's name from the arguments of `slide-stop`, if there is one.
std::optional<Game> take_game(std::vector<std::string>& words) {
  if (words.empty()) return std::nullopt;
  // A game has fewer options than `slide-stop`, so an abbreviation that is ambiguous here may still
  // be valid for the game.
  const auto parsed = parse_arguments(game_options(std::nullopt), words);
  const std::string name =
      parsed && !parsed->operands.empty() ? parsed->operands.front() : words.front();
  const auto game = parse_game(name);
  if (!game || name.starts_with('-')) return std::nullopt;
  words.erase(std::find(words.begin(), words.end(), name));
  return *game;
}

/// A word that stands in a game's place, and has options of its own.
struct Service {
  std::string_view word;
  NetworkFlags::Mode mode;
  std::string_view purpose;
};

constexpr std::array<Service, 3> services{{
    {"serve", NetworkFlags::Mode::serve, "Hold many tables, until a signal stops it."},
    {"club", NetworkFlags::Mode::club, "Show the code and the members of this machine's club."},
    {"guest", NetworkFlags::Mode::guest, "Play at this machine's server, and do nothing else."},
}};

CommandLine parse_service(const Service& service, const std::vector<std::string>& words) {
  const std::string program = fmt::format("slide-stop {}", service.word);
  std::vector options{service.mode == NetworkFlags::Mode::serve ? listen_option : server_option};
  if (service.mode == NetworkFlags::Mode::club)
    options.push_back({"remove", "NAME", "remove a member, and change the code"});
  options.push_back(help_option);
  options.push_back(version_option);
  const auto parsed = parse_arguments(options, {words.begin() + 1, words.end()});
  if (!parsed) return {.exit = usage_exit(program, parsed.error().message)};
  if (parsed->has("version")) return {.exit = version_exit("slide-stop")};
  if (parsed->has("help")) {
    return {.exit = Exit{0, fmt::format("Usage: {} [OPTION]...\n{}\n\n{}", program, service.purpose,
                                        options_help(options))}};
  }
  if (!parsed->operands.empty()) {
    return {.exit = usage_exit(program, quote(parsed->operands.front()) + " is not an option")};
  }
  auto network = network_flags_from(*parsed);
  if (!network) return {.exit = usage_exit(program, network.error().message)};
  network->mode = service.mode;
  network->removed_member = parsed->value("remove");
  if (!network->server) network->server = net::Address{"localhost"};
  return {{.network = *network}};
}

}  // namespace

std::vector<Option> game_options(std::optional<Game> game) {
  static const std::string languages = language_codes();
  std::vector<Option> options{
      {"players", "LIST", "start at once with these seats, as in Ada,cpu:hard"},
      {"position", "POSITION", "start from this position"},
      {"resume", "", "go on with the last unfinished game"},
      {"load", "FILE", "open a saved game"}};
  if (!game || has_dice(*game)) {
    options.push_back({"typed-dice", "", "roll real dice and type them in (a practice game)"});
  }
  options.push_back(tell_legal_option);
  for (const Option& option : network_options()) options.push_back(option);
  options.insert(options.end(),
                 {{"seed", "N", "repeat the dice and the computer's moves (practice)"},
                  {"profile", "NAME", "say who is playing"},
                  {"language", "CODE", languages},
                  {"plain", "", "play line by line, with no cursor control"},
                  {"no-picture", "", "with --plain: sentences only, for a screen reader"},
                  {"ascii", "", "draw with ASCII characters only"},
                  {"theme", "NAME", "auto, dark, light, high-contrast or colour-blind"},
                  {"no-animation", "", "show each move at once"},
                  {"no-mouse", "", "leave the mouse to the terminal"},
                  help_option,
                  version_option});
  return options;
}

CommandLine parse_flags(std::optional<Game> game, const std::vector<std::string>& arguments) {
  std::vector<std::string> words = arguments;
  for (const Service& service : services) {
    if (!game && !words.empty() && words.front() == service.word)
      return parse_service(service, words);
  }
  if (!game) game = take_game(words);
  const std::string program = program_name(game);
  const auto parsed = parse_arguments(game_options(game), words);
  if (!parsed) return {.exit = usage_exit(program, parsed.error().message)};
  if (parsed->has("help")) return {.exit = Exit{0, game ? game_help(*game) : chooser_help()}};
  if (parsed->has("version")) return {.exit = version_exit(program)};
  const auto flags = flags_from(game, *parsed);
  if (!flags) return {.exit = usage_exit(program, flags.error().message)};
  return {*flags};
}

std::string program_name(std::optional<Game> game) {
  return game ? fmt::format("{}-tui", name_of(*game)) : "slide-stop";
}

bool wants_plain(const Flags& flags) {
  return flags.plain || environment_variable("TERM") == "dumb" || isatty(STDIN_FILENO) == 0 ||
         isatty(STDOUT_FILENO) == 0;
}

}  // namespace slidestop::cli
