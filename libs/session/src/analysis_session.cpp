#include "session/exercises.hpp"
#include "session/new_game.hpp"

namespace slidestop::session {
namespace {

Record explored_record(const Record& game) {
  Record record{.history = game.history, .seed = game.seed, .practice = true, .typed_dice = true};
  for (const Seat& seat : game.seats) record.seats.push_back(in_own_hands(seat));
  return record;
}

}  // namespace

AnalysisSession::AnalysisSession(const Tutor& tutor, const Record& game, int actions)
    : Session(tutor, explored_record(game)) {
  rewind_to(actions);
}

void AnalysisSession::attempt(const Command& command) { go_ahead(command.action); }

void AnalysisSession::obey(const Command& command) {
  const int actions = record().history.size();
  switch (command.verb) {
    case Command::Verb::undo:
      return actions > 0 ? go_back_to(actions - 1) : tell(Ignored::nothing_to_undo);
    case Command::Verb::redo: return redo();
    case Command::Verb::yes:
      // Whoever has no wish for the dice gets the game's own.
      if (prompt()) take(nth_roll_of(record().seed, record().history.rolls()));
      return;
    default: return Session::obey(command);
  }
}

void AnalysisSession::arrive() {
  if (is_over()) return;
  changed_advice().shows_values = true;
  ask(EngineRequest::Kind::study);
}

void AnalysisSession::consider(const EngineReply& answer) {
  const Choice& best = answer.study.choices.front();
  changed_advice() = {best.action, answer.tip.reasons, answer.study, true};
  tell(ValuesShown{});
  if (answer.study.line.empty() || !best.proof) {
    return tell(TipGiven{answer.tip.reasons});
  }
  const bool wins = best.proof->outcome == Proof::Outcome::win;
  tell(WinningLine{wins ? mover() : 1 - mover()});
}

}  // namespace slidestop::session
