#include "console/flags.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>

#include "arguments.hpp"
#include "io/output.hpp"
#include "rules/text.hpp"

namespace slidestop::console {
namespace {

std::string game_help(Game game) {
  return fmt::format(
      "Usage: {0}-tui [OPTION]...\nPlay {1}. In the game, R shows the rules and H the "
      "keys.\n\n{2}\n"
      "{3}Example: {0}-tui --players Ada,cpu:easy\n",
      name_of(game), title_of(game), options_help(game_options(game)), levels_help(game));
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

Result<Flags> flags_from(Game game, const Arguments& arguments) {
  if (const auto checked = check_combination(arguments); !checked) return checked.error();
  const auto seed = arguments.seed();
  if (!seed) return seed.error();
  Flags flags{.game = game,
              .position = arguments.value("position"),
              .seed = *seed,
              .resume = arguments.has("resume"),
              .load = arguments.value("load"),
              .plain = arguments.has("plain"),
              .ascii = arguments.has("ascii"),
              .no_animation = arguments.has("no-animation"),
              .typed_dice = arguments.has("typed-dice")};
  if (const auto text = arguments.value("players")) {
    const auto seats = parse_seats(game, *text);
    if (!seats) return Error{seats.error().kind, "--players: " + seats.error().message};
    flags.players = *seats;
  }
  if (const auto text = arguments.value("theme")) {
    const auto theme = storage::parse_theme(*text);
    if (!theme) return theme.error();
    flags.theme = *theme;
  }
  return flags;
}

}  // namespace

int Exit::report() const {
  print(text, status == 0 ? stdout : stderr);
  return status;
}

std::variant<Flags, Exit> parse_flags(Game game, const std::vector<std::string>& arguments) {
  const std::string program = fmt::format("{}-tui", name_of(game));
  const auto parsed = parse_arguments(game_options(game), arguments);
  if (!parsed) return usage_exit(program, parsed.error().message);
  if (parsed->has("help")) return Exit{0, game_help(game)};
  if (parsed->has("version")) return version_exit(program);
  const auto flags = flags_from(game, *parsed);
  if (!flags) return usage_exit(program, flags.error().message);
  return *flags;
}

bool wants_plain(const Flags& flags) {
  const char* const terminal = std::getenv("TERM");
  const bool dumb = terminal != nullptr && std::string_view(terminal) == "dumb";
  return flags.plain || dumb || isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0;
}

}  // namespace slidestop::console
