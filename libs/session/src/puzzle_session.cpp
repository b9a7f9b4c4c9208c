#include <utility>

#include "session/exercises.hpp"
#include "session/new_game.hpp"

namespace slidestop::session {
namespace {

Record puzzle_record(const Position& position) {
  Record record{.history = History(position),
                .seats = default_seats(game_of(position), player_count(position))};
  for (Seat& seat : record.seats) seat.occupant = Level::master;
  record.seats[player_to_move(position)].occupant = LocalPerson{};
  return record;
}

Record retry_record(const Position& position, std::vector<Seat> seats) {
  // The other computers never get to move, so they can keep their names and faces.
  for (Seat& seat : seats) {
    if (!seat.is_computer() || &seat == &seats.at(player_to_move(position)))
      seat = as_local_person(seat);
  }
  return {.history = History(position), .seats = std::move(seats)};
}

}  // namespace

Reasons without_answer(Reasons reasons) {
  std::erase_if(reasons, [](const Claim& claim) { return reveals_best(claim); });
  return reasons;
}

PuzzleSession::PuzzleSession(const Tutor& tutor, Puzzle puzzle, bool aided)
    : Session(tutor, puzzle_record(puzzle.position)), puzzle_(std::move(puzzle)), aided_(aided) {}

int PuzzleSession::actions_left() const {
  int left = puzzle_.moves;
  for (int index = 0; index < record().history.size(); ++index) {
    if (record().seats[player_to_move(record().history.positions()[index])].is_person()) --left;
  }
  return left;
}

Phrase PuzzleSession::task() const {
  return tutor().task(puzzle_, position(), shown_name(record().seat_to_move()), actions_left());
}

void PuzzleSession::on_new_position() {
  has_hinted_ = false;
  if (closing_reasons_) return finish(*closing_reasons_);
  if (winner(position()) == player_to_move(puzzle_.position)) return finish({});
  if (!record().seat_to_move().is_person()) return emit(GoodMove{});
  emit(Instruction{task()});
}

void PuzzleSession::on_choice(const Command& command) {
  set_intent(command.action);
  ask_engine(EngineRequest::Kind::check, command.action);
}

void PuzzleSession::give_tip() {
  aided_ = true;
  std::exchange(has_hinted_, true) ? Session::give_tip() : ask_engine(EngineRequest::Kind::hint);
}

/// After the first action, any move that wins within the limit is right.
bool PuzzleSession::is_right(const Action& action, const Analysis& choices) const {
  if (record().history.size() == 0) return action == puzzle_.answer;
  if (puzzle_.task != Puzzle::Task::win) return action == choices.front().action;
  for (const auto& [choice, value, proof] : choices) {
    if (choice != action || !proof || proof->outcome != Proof::Outcome::win) continue;
    return proof->moves && *proof->moves < 2 * actions_left();
  }
  return false;
}

void PuzzleSession::on_reply(const EngineReply& reply) {
  if (engine_request().kind == EngineRequest::Kind::hint) {
    mutable_advice().reasons = reply.tip.reasons;
    return emit(HintGiven{reply.tip.reasons});
  }
  const Action action = engine_request().action;
  if (!is_right(action, reply.tip.choices)) {
    aided_ = true;
    mutable_advice().reasons = without_answer(reply.judgement.reasons);
    return emit(WrongTry{action, advice().reasons, task()});
  }
  if (puzzle_.task == Puzzle::Task::win || actions_left() > 1) return apply_action(action);
  closing_reasons_ = reply.tip.choices.front().action == action ? reply.tip.reasons : Reasons{};
  // Do not play a roll: bad dice would make the right answer look wrong.
  is_roll(action) ? finish(*closing_reasons_) : apply_action(action);
}

void PuzzleSession::finish(const Reasons& reasons) {
  complete();
  emit(Solved{reasons, aided_});
}

SecondTrySession::SecondTrySession(const Tutor& tutor, const Position& position,
                                   std::vector<Seat> seats, Action played)
    : Session(tutor, retry_record(position, std::move(seats))), played_(played) {}

void SecondTrySession::on_new_position() {
  if (record().history.size() == 0) emit(SecondTryBegun{played_});
}

void SecondTrySession::on_choice(const Command& command) {
  set_intent(command.action);
  ask_engine(EngineRequest::Kind::judge, command.action);
}

void SecondTrySession::on_reply(const EngineReply& reply) {
  const Judgement& judgement = reply.judgement;
  if (judgement.grade >= Grade::inaccuracy || judgement.played == played_) {
    mutable_advice().reasons = without_answer(judgement.reasons);
    return emit(WrongTry{judgement.played, advice().reasons});
  }
  complete();
  if (!is_roll(judgement.played)) apply_action(judgement.played);
  emit(FoundBetter{judgement.grade == Grade::best});
}

}  // namespace slidestop::session
