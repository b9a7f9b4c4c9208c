#include <fmt/format.h>

#include "console/plain.hpp"
#include "io/interruption.hpp"
#include "plain/boards.hpp"
#include "plain/seating.hpp"
#include "plain/turns.hpp"
#include "rules/unicode.hpp"

namespace slidestop::console {
namespace {

/// What takes the title screen's place.
std::optional<storage::OpenGame> set_up(const Flags& flags, const storage::Archive& archive,
                                        Dialogue& dialogue) {
  if (!flags.resume && archive.latest_unfinished()) {
    dialogue.say("You have an unfinished game. To go on with it, start again with --resume.");
  }
  auto seats = flags.game == Game::slide5 ? default_seats(flags.game, 2) : ask_for_seats(dialogue);
  if (seats.empty()) return std::nullopt;
  if (flags.game == Game::slide5) {
    dialogue.say("For names or a computer player, start with --players Ada,cpu:easy.");
  }
  const Position start = *start_position(flags.game, static_cast<int>(seats.size()));
  return storage::OpenGame{new_record(flags, start, std::move(seats)), archive.new_slot()};
}

void point_out_level_names(const Record& record, Dialogue& dialogue) {
  if (record.history.size() > 0) return;
  for (const Seat& seat : record.seats) {
    const auto level = parse_level(record.history.game(), seat.name);
    if (seat.computer || !level) continue;
    dialogue.say(fmt::format("{} is a person's name here. For the computer, use cpu:{}.", seat.name,
                             name_of(*level)));
  }
}

void play_out(Session& session, const std::filesystem::path& table_folder) {
  const Record& record = session.record();
  if (record.is_finished()) return;
  prepare_perfect(session, table_folder);
  // A person's turn begins with the board, but this game may be in the middle of one.
  const auto* climb = std::get_if<cantstop::State>(&session.position());
  if (climb != nullptr && !is_start_of_turn(*climb)) session.show_board();

  while (!record.is_finished() && !session.dialogue().is_over()) {
    if (record.seat_to_move().computer) {
      move_computer(session, table_folder);
    } else if (climb == nullptr) {
      ask_slide5_person(session);
    } else {
      ask_cantstop_person(session);
    }
  }
}

void say_goodbye(Session& session) {
  Dialogue& dialogue = session.dialogue();
  const Record& record = session.record();
  const std::string_view program = name_of(session.game());
  const std::string file = printable(session.saved_in().native());
  if (record.is_finished()) {
    session.show_board();
    if (const auto* state = std::get_if<slide5::State>(&session.position())) {
      dialogue.say(fives_words(*state, session.names()));
    }
    dialogue.say(record.verdict() + (winner(session.position()) ? '!' : '.'));
  }
  if (file.empty()) return;
  dialogue.say(record.is_finished()
                   ? fmt::format("To see how everyone played: {} review --record {}", program, file)
                   : fmt::format("The game is saved. To go on: {}-tui --plain --resume", program));
}

}  // namespace

int run_plain(const Flags& flags) {
  const Interruption interruption;
  Dialogue dialogue(interruption.token(), !flags.no_animation);
  const auto folders = storage::Folders::from_environment();
  const storage::Archive archive(folders, flags.game);
  auto opened = open_game(flags, archive);
  if (const auto* exit = std::get_if<Exit>(&opened)) return exit->report();

  auto& [game, warning] = std::get<Opening>(opened);
  const bool asked_for = game.has_value();
  dialogue.say(fmt::format("Welcome to {}!", title_of(flags.game)));
  dialogue.say(warning);
  if (!game) game = set_up(flags, archive, dialogue);
  if (!game) return 0;

  point_out_level_names(game->record, dialogue);
  Session session(dialogue, *std::move(game), folders);
  play_out(session, folders.cache);
  // A game that nobody asked for or began would only hide the last real one from --resume.
  if (asked_for || session.record().history.size() > 0) session.save();
  say_goodbye(session);
  return 0;
}

}  // namespace slidestop::console
