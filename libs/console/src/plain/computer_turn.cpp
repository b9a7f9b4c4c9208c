#include <fmt/format.h>

#include <algorithm>

#include "engine/slide5/table.hpp"
#include "plain/prompt.hpp"
#include "plain/turns.hpp"
#include "rules/narration.hpp"
#include "table.hpp"

namespace slidestop::console {
namespace {

std::chrono::milliseconds pause_of(storage::Pace pace) {
  constexpr std::array milliseconds{1200, 500, 100};
  return std::chrono::milliseconds(milliseconds.at(static_cast<int>(pace)));
}

void offer_table(Session& session, const std::filesystem::path& folder) {
  Dialogue& dialogue = session.dialogue();
  dialogue.say("The perfect player needs a table of every position. " + table_cost_words());
  if (dialogue.confirm("Do you want to build it now?")) {
    const auto built = build_table_with_progress(folder, false, dialogue.stop());
    if (built) return dialogue.say("The table is ready.");
    dialogue.say(fmt::format("The table was not finished: {}.", built.error().message));
  }
  if (dialogue.is_over()) return;
  session.replace_level(Level::perfect, Level::master);
  dialogue.say("Master will play instead.");
}

}  // namespace

void prepare_perfect(Session& session, const std::filesystem::path& table_folder) {
  if (std::ranges::count(session.record().seats, Level::perfect, &Seat::computer) > 0 &&
      slide5::table_status(table_folder).stage != slide5::TableStatus::Stage::complete) {
    offer_table(session, table_folder);
  }
}

void move_computer(Session& session, const std::filesystem::path& table_folder) {
  Dialogue& dialogue = session.dialogue();
  const Record& record = session.record();
  const Level level = *record.seat_to_move().computer;
  // With no person to be prompted, this is the only place to see the board.
  const auto* climb = std::get_if<cantstop::State>(&session.position());
  if (!record.has_person() && (climb == nullptr || is_start_of_turn(*climb))) session.show_board();
  dialogue.say(penalty_notice(session.position(), session.names()));
  dialogue.pause(pause_of(session.settings().pace));

  const auto action =
      session.engine().choose(record.history, level, record.computer_seed(), dialogue.stop());
  if (dialogue.is_over()) return;
  if (!action && level == Level::perfect) {
    explain(session, action.error());
    return offer_table(session, table_folder);
  }
  if (action && is_roll(*action) && record.typed_dice) return ask_for_dice(session);
  const auto taken = action ? session.take(*action) : action.error();
  explain(session, taken);
  if (!taken) dialogue.end();
}

}  // namespace slidestop::console
