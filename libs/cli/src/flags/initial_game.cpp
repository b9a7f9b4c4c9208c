#include "cli/flags/initial_game.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "os/portable.hpp"
#include "rules/start.hpp"
#include "session/new_game.hpp"

namespace slidestop::cli {
namespace {

/// `start` alone means two players, but with --players it means as many as are listed.
std::string position_text(Game game, const Flags& flags) {
  std::string text = lower_case(trim(flags.position.value_or("start")));
  const bool players_vary = fewest_players(game) < most_players(game);
  if (players_vary && !flags.players.empty() && !text.empty() && words(text).front() == "start" &&
      text.find("players") == std::string::npos) {
    text.insert(std::string_view("start").size(), fmt::format(" players={}", flags.players.size()));
  }
  return text;
}

/// Choosing one of a game's official rule options does not count as a set-up position.
bool is_set_up(const History& history) {
  const auto start = start_of(history.start());
  return history.size() > 0 || !start || start->has_head_start();
}

Result<InitialGame> open_new(Game game, const Flags& flags) {
  const auto history = parse_history(game, position_text(game, flags));
  if (!history) return Error{history.error().kind, "--position: " + history.error().message};
  const int players = player_count(history->start());
  if (!flags.players.empty() && std::ssize(flags.players) != players) {
    return Error{ErrorKind::out_of_range,
                 fmt::format("the position is for {}, but --players names {}",
                             counted(players, "player"), flags.players.size())};
  }
  Record record{.history = *history,
                .seats = flags.players.empty() ? default_seats(game, players) : flags.players,
                .seed = flags.seed.value_or(os::random_bits()),
                .practice = is_set_up(*history)};
  if (flags.network.mode != NetworkFlags::Mode::host) {
    session::apply_dice_options(record, flags.seed.has_value(), flags.typed_dice);
  }
  return InitialGame{.fresh = std::move(record)};
}

Result<InitialGame> open_saved(const Flags& flags, const storage::Archive& archive,
                               const std::string& file) {
  auto game = archive.open(file);
  if (!game) return game.error();
  if (!game->record.is_finished())
    session::apply_dice_options(game->record, false, flags.typed_dice);
  const Phrase warning = game->warning + replace_bots(game->record);
  return InitialGame{.saved = *std::move(game), .warning = warning};
}

Result<InitialGame> open_latest(const Flags& flags, const storage::Archive& archive) {
  const auto [latest, problem, has_games] = archive.latest_unfinished();
  auto initial_game =
      latest ? open_saved(flags, archive, latest->path)
             : InitialGame{.warning = phrase("There is no unfinished game to go on with.")};
  if (!initial_game || !problem) return initial_game;
  Phrase warning = phrase("The last game cannot be opened: {cause}.", {{"cause", problem->why()}});
  if (latest) warning += phrase("Here is the one before it.");
  initial_game->warning = warning + initial_game->warning;
  return initial_game;
}

}  // namespace

Result<InitialGame> open_game(const Flags& flags, const storage::Archive& archive) {
  if (flags.load) return open_saved(flags, archive, *flags.load);
  if (flags.resume) return open_latest(flags, archive);
  if (flags.game &&
      (flags.position || !flags.players.empty() || flags.network.mode == NetworkFlags::Mode::host))
    return open_new(*flags.game, flags);
  return InitialGame{};
}

Exit initial_game_exit(const Flags& flags, const Error& error) {
  return {exit_bad_input, fmt::format("{}: {}\n", program_name(flags.game), error.message)};
}

Phrase replace_bots(Record& saved_game) {
  Phrase warning;
  if (saved_game.is_finished()) return warning;
  for (Seat& seat : saved_game.seats) {
    if (seat.kind() != SeatKind::bot) continue;
    seat.occupant = LocalPerson{ProfileId::nobody};
    saved_game.practice = true;
    warning += phrase("A saved game never starts a program, so you play for {name} too.",
                      {{"name", seat.name}});
  }
  return warning;
}

}  // namespace slidestop::cli
