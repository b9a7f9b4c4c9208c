#include "cli/flags/initial_game.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "os/portable.hpp"
#include "rules/start.hpp"
#include "session/new_game.hpp"
#include "storage/record_file.hpp"

namespace slidestop::cli {
namespace {

/// `start` alone means two players, but with --players it means as many as are listed.
Result<Loaded<Record>> read_position_flag(Game game, const Flags& flags) {
  const std::string text = flags.position.value_or("start");
  auto loaded = parse_game_text(game, text,
                                flags.players.empty() ? 2 : static_cast<int>(flags.players.size()));
  return loaded || !os::stamp_of(text) ? loaded : storage::read_record(game, text);
}

/// Choosing one of a game's official rule options does not count as a set-up position.
bool is_set_up(const History& history) {
  const auto start = start_of(history.start());
  return history.size() > 0 || !start || start->has_head_start();
}

Result<InitialGame> open_new(Game game, const Flags& flags) {
  const auto loaded = read_position_flag(game, flags);
  if (!loaded) return Error{loaded.error().kind, "--position: " + loaded.error().message};
  const Record& given = loaded->value;

  const int players = player_count(given.history.start());
  if (!flags.players.empty() && std::ssize(flags.players) != players) {
    return Error{ErrorKind::out_of_range,
                 fmt::format("the position is for {}, but --players names {}",
                             counted(players, "player"), flags.players.size())};
  }
  Record record{.history = given.history,
                .seats = session::branch_of(given, 0).seats,
                .seed = flags.seed.value_or(os::random_bits()),
                .practice = is_set_up(given.history) || given.is_finished(),
                .drawn = given.drawn,
                .conceded = given.conceded};
  Phrase warning = describe_problems(*loaded);
  if (flags.players.empty()) {
    warning += replace_bots(record);
  } else {
    record.seats = flags.players;
  }
  if (flags.network.mode != NetworkFlags::Mode::host) {
    session::apply_dice_options(record, flags.seed.has_value(), flags.typed_dice);
  }
  return InitialGame{.fresh = std::move(record), .warning = warning};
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
