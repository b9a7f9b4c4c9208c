// From the flags to the game that they ask for.

#include <fmt/format.h>

#include <ctime>

#include "arguments.hpp"
#include "console/flags.hpp"
#include "rules/text.hpp"

namespace slidestop::console {
namespace {

/// `start` alone is for two, but beside --players it can only mean that many.
std::string position_text(const Flags& flags) {
  std::string text = lower_case(trim(flags.position.value_or("start")));
  if (flags.game == Game::cantstop && !flags.players.empty() && text.starts_with("start") &&
      words(text).front() == "start" && text.find("players") == std::string::npos) {
    text.insert(std::string_view("start").size(), fmt::format(" players={}", flags.players.size()));
  }
  return text;
}

Result<Opening> open_new(const Flags& flags, const storage::Archive& archive) {
  const auto history = parse_history(flags.game, position_text(flags));
  if (!history) return Error{history.error().kind, "--position: " + history.error().message};
  const int players = player_count(history->start());
  if (!flags.players.empty() && std::ssize(flags.players) != players) {
    return Error{ErrorKind::out_of_range,
                 fmt::format("the position is for {}, but --players names {}",
                             counted(players, "player"), flags.players.size())};
  }
  Record record =
      new_record(flags, history->start(),
                 flags.players.empty() ? default_seats(flags.game, players) : flags.players);
  record.history = *history;
  return Opening{storage::OpenGame{std::move(record), archive.new_slot()}};
}

Result<Opening> open_saved(const Flags& flags, const storage::Archive& archive,
                           const std::filesystem::path& file) {
  auto game = archive.open(file);
  if (!game) return game.error();
  if (flags.typed_dice && !game->record.is_finished()) {
    game->record.typed_dice = true;
    game->record.practice = true;
  }
  std::string warning = game->warning;
  return Opening{*std::move(game), std::move(warning)};
}

Result<Opening> open_latest(const Flags& flags, const storage::Archive& archive) {
  const auto problem = archive.problem_with_latest();
  const auto latest = archive.latest_unfinished();
  auto opening = latest ? open_saved(flags, archive, latest->path)
                        : Opening{.warning = "There is no unfinished game to go on with."};
  if (opening && problem) {
    opening->warning =
        trim(fmt::format("The last game cannot be opened: {}. {}{}", problem->message,
                         latest ? "Here is the one before it. " : "", opening->warning));
  }
  return opening;
}

Result<Opening> opening_of(const Flags& flags, const storage::Archive& archive) {
  if (flags.load) return open_saved(flags, archive, *flags.load);
  if (flags.resume) return open_latest(flags, archive);
  if (flags.position || !flags.players.empty()) return open_new(flags, archive);
  return Opening{};
}

}  // namespace

Record new_record(const Flags& flags, const Position& start, std::vector<Seat> seats) {
  return {.history = History(start),
          .seats = std::move(seats),
          .seed = flags.seed ? *flags.seed : fresh_seed(),
          .started = std::time(nullptr),
          .practice = flags.typed_dice,
          .typed_dice = flags.typed_dice};
}

std::variant<Opening, Exit> open_game(const Flags& flags, const storage::Archive& archive) {
  auto opening = opening_of(flags, archive);
  if (opening) return *std::move(opening);
  return Exit{exit_bad_input,
              fmt::format("{}-tui: {}\n", name_of(flags.game), opening.error().message)};
}

}  // namespace slidestop::console
