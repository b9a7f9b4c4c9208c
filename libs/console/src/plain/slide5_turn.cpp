#include <fmt/format.h>

#include <algorithm>

#include "plain/coach.hpp"
#include "plain/prompt.hpp"
#include "plain/turns.hpp"
#include "rules/narration.hpp"

namespace slidestop::console {
namespace {

/// A repetition that a computer has just moved on from still counts, since nobody could be asked.
bool is_draw_on_offer(const Record& record) {
  const auto& positions = record.history.positions();
  if (record.history.repetitions() >= repetitions_for_draw) return true;
  if (positions.size() < 2) return false;
  const Position& previous = positions[positions.size() - 2];
  return record.seats[player_to_move(previous)].computer &&
         std::ranges::count(positions, previous) >= repetitions_for_draw;
}

Result<> play_slot(Session& session, const std::string& typed) {
  if (typed.empty()) return Error{ErrorKind::bad_text, "type a slot from 1 to 10, and then Enter"};
  if (typed == "d" || typed == "draw") {
    return Error{ErrorKind::out_of_order,
                 "a draw can be called once the same position has come up three times"};
  }
  const auto move = parse_action(Game::slide5, typed == "0" ? "10" : typed);
  if (!move) return move.error();
  return take_with_coach(session, *move);
}

}  // namespace

void ask_slide5_person(Session& session) {
  Dialogue& dialogue = session.dialogue();
  session.show_board();
  dialogue.say(fmt::format("It is {}'s turn.", session.mover()));
  dialogue.say(penalty_notice(session.position(), session.names()));
  const bool draw_on_offer = is_draw_on_offer(session.record());
  if (draw_on_offer) {
    dialogue.say(
        "The same position has come up three times. Type D to call it a draw, or play on.");
  }

  const auto typed = prompt(session, "Choose a slot, 1 to 10 (H help, R rules, Q quit):");
  if (!typed || (draw_on_offer && (typed == "n" || typed == "no"))) return;
  if (draw_on_offer && (typed == "d" || typed == "draw" || typed == "y" || typed == "yes")) {
    return session.call_draw();
  }
  explain(session, play_slot(session, *typed));
}

}  // namespace slidestop::console
