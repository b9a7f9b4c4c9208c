#include "session/exercises.hpp"
#include "session/new_game.hpp"

namespace slidestop::session {
namespace {

Record analysis_record(const Record& game) {
  Record record{.history = game.history, .seed = game.seed, .practice = true, .typed_dice = true};
  for (const Seat& seat : game.seats) record.seats.push_back(as_local_person(seat));
  return record;
}

}  // namespace

AnalysisSession::AnalysisSession(const Tutor& tutor, const Record& game, int actions)
    : Session(tutor, analysis_record(game)) {
  rewind_to(actions);
}

void AnalysisSession::on_choice(const Command& command) { commit_action(command.action); }

void AnalysisSession::on_command(const Command& command) {
  const int actions = record().history.size();
  switch (command.verb) {
    case Command::Verb::undo:
      return actions > 0 ? go_back_to(actions - 1) : emit(Ignored::nothing_to_undo);
    case Command::Verb::redo: return redo();
    case Command::Verb::yes:
      // A player who does not want to choose the dice gets a roll from the game's seed.
      if (prompt()) apply_action(nth_roll_of(record().seed, record().history.rolls()));
      return;
    default: return Session::on_command(command);
  }
}

void AnalysisSession::on_new_position() {
  if (is_over()) return;
  mutable_advice().shows_values = true;
  ask_engine(EngineRequest::Kind::values);
}

void AnalysisSession::on_reply(const EngineReply& reply) {
  if (engine_request().kind == EngineRequest::Kind::values) {
    mutable_advice().reasons = reply.tip.reasons;
    // The line of a long win takes a while. Other studies are quick, and may reorder the values.
    const std::optional<Proof>& proof = reply.tip.choices.front().proof;
    if (proof && proof->outcome != Proof::Outcome::draw) {
      mutable_advice().marked = reply.tip.choices.front().action;
      mutable_advice().study = {reply.tip.choices};
    }
    return ask_engine(EngineRequest::Kind::study);
  }
  const Choice& best = reply.study.choices.front();
  mutable_advice().marked = best.action;
  mutable_advice().study = reply.study;
  mutable_advice().shows_values = true;
  emit(ValuesShown{});
  if (reply.study.line.empty() || !best.proof) {
    return emit(TipGiven{advice().reasons});
  }
  const bool wins = best.proof->outcome == Proof::Outcome::win;
  emit(WinningLine{wins ? mover() : 1 - mover()});
}

}  // namespace slidestop::session
