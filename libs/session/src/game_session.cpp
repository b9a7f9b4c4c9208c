#include "session/game_session.hpp"

#include <algorithm>
#include <utility>

#include "session/new_game.hpp"

namespace slidestop::session {

using Verb = Command::Verb;

GameSession::GameSession(const Tutor& tutor, Record record, Role role, bool allows_help)
    : Session(tutor, std::move(record)), role_(role), allows_help_(allows_help) {
  const Record& game = this->record();
  guards_rolls_ = !game.typed_dice && !(game.practice && game.helped);
}

void GameSession::stamp(std::int64_t now, std::uint64_t fresh_id) {
  Record& game = changed_record();
  if (game.id == 0) {
    game.id = fresh_id;
    game.started = now;
  }
  if (game.is_finished() && game.ended == 0) game.ended = now;
}

void GameSession::arrive() {
  proposal_.reset();
  sent_.reset();
  awaits_dice_ = false;
  // A game that has only been opened has not changed.
  if (std::exchange(has_begun_, true)) request({Request::Kind::save});
  if (can_call_draw()) tell(DrawPossible{});
}

void GameSession::attempt(const Command& command) {
  const Action& action = command.action;
  if (command.seat != anyone_here) return go_ahead(action);
  clear_prompt();
  if (tutor().is_doubtful(position(), action)) {
    return command.sure ? go_ahead(action) : ask_people({Prompt::Kind::doubt, mover(), action});
  }
  const bool is_watched = allows_help_ && coached_[mover()] && advice().marked != action;
  if (!is_watched || choices_of(position()).size() == 1) return go_ahead(action);
  hold(action);
  ask(EngineRequest::Kind::judge, action);
}

void GameSession::consider(const EngineReply& answer) {
  objection_ = answer.judgement;
  if (objection_.grade < Grade::mistake) return go_ahead(objection_.played);
  changed_record().helped = true;
  note_help();
  ask_people({Prompt::Kind::coach, mover(), objection_.played, objection_.grade});
}

void GameSession::explain_objection() {
  if (!prompt() || prompt()->kind != Prompt::Kind::coach) return;
  changed_advice() = {objection_.best, objection_.reasons};
  tell(ObjectionExplained{objection_.reasons});
  on_tip_given();
}

void GameSession::on_tip_given() {
  changed_record().note_tip();
  note_help();
}

void GameSession::note_outside_help() {
  const bool matters = !is_over() && record().history.size() > 0;
  if (matters && !std::exchange(changed_record().helped, true)) note_help();
}

void GameSession::note_help() {
  request({Request::Kind::save});
  // The host tells the others, so that the game counts the same for everyone.
  if (role_ == Role::guest) request({Request::Kind::send, 0, {Verb::why, {}, mover()}});
}

void GameSession::go_ahead(const Action& action) {
  if (role_ == Role::guest) return send({Verb::choose, action, mover()});
  if (role_ == Role::local || !lacks_dice(action)) return Session::go_ahead(action);
  awaits_dice_ = true;
  request({Request::Kind::roll});
}

void GameSession::roll_with(std::uint64_t bits) {
  if (std::exchange(awaits_dice_, false)) take(nth_roll_of(bits, 0));
}

void GameSession::send(const Command& command) {
  clear_prompt();
  if (sent_) return;
  sent_ = command;
  request({Request::Kind::send, 0, command});
}

void GameSession::obey(const Command& command) {
  const bool from_afar = command.seat != anyone_here;
  switch (command.verb) {
    case Verb::undo: return undo(command);
    case Verb::redo: return role_ == Role::local ? redo() : tell(Ignored::nothing_to_redo);
    case Verb::draw: return call_draw(command);
    case Verb::resign: return resign(command);
    case Verb::yes:
    case Verb::no:
      return from_afar ? count_vote(command.seat, command.verb == Verb::yes)
                       : answer_prompt(command.verb == Verb::yes);
    default: break;
  }
  if (!from_afar) return explain_objection();
  if (!allows_help_ || is_over() || std::exchange(changed_record().helped, true)) return;
  tell(Helped{{mover()}});
  request({Request::Kind::save});
}

void GameSession::answer_prompt(bool agrees) {
  if (!prompt()) return;
  const Prompt asked = *prompt();
  if (asked.kind == Prompt::Kind::allow_undo || asked.kind == Prompt::Kind::allow_draw) {
    clear_prompt();
    for (int seat = 0; seat < std::ssize(record().seats); ++seat) {
      if (record().seats[seat].kind() != SeatKind::person || seat == asked.player) continue;
      request({Request::Kind::send, 0, {agrees ? Verb::yes : Verb::no, {}, seat}});
    }
    return;
  }
  clear_prompt();
  if (!agrees) return;
  switch (asked.kind) {
    case Prompt::Kind::resign: return resign({.sure = true});
    case Prompt::Kind::undo_roll: return undo({.sure = true});
    case Prompt::Kind::draw: return call_draw({.sure = true});
    default: return go_ahead(asked.action);
  }
}

/// A guest may speak for several seats. The one to move, or else the last that did, is meant.
int GameSession::seat_of(const Command& command) const {
  if (command.seat != anyone_here) return command.seat;
  const auto& positions = record().history.positions();
  for (auto stood = positions.rbegin(); stood != positions.rend(); ++stood) {
    const int seat = player_to_move(*stood);
    if (record().seats[seat].kind() == SeatKind::person) return seat;
  }
  const auto here = std::ranges::find(record().seats, SeatKind::person, &Seat::kind);
  return here == record().seats.end() ? anyone_here
                                      : static_cast<int>(here - record().seats.begin());
}

std::optional<int> GameSession::undo_target(int seat) const {
  const History& history = record().history;
  if (role_ != Role::local) {
    for (int index = history.size() - 1; index >= 0 && !is_over(); --index) {
      if (player_to_move(history.positions()[index]) == seat) return index;
    }
    return std::nullopt;
  }
  if (record().has_person()) {
    const bool ended_off_the_board = record().drawn || record().conceded;
    return ended_off_the_board ? history.size() : record().before_last_choice_of_person();
  }
  return history.size() > 0 ? std::optional(history.size() - 1) : std::nullopt;
}

void GameSession::undo(const Command& command) {
  const int seat = seat_of(command);
  const auto target = undo_target(seat);
  if (!target) return tell(Ignored::nothing_to_undo);
  if (role_ == Role::host) return propose({{seat}, *target});

  const bool was_finished = record().is_finished();
  const bool undoes_roll = !was_finished && record().has_roll_after(*target);
  if (undoes_roll && guards_rolls_ && !command.sure) {
    return ask_people({Prompt::Kind::undo_roll, mover()});
  }
  if (role_ == Role::guest) return send({Verb::undo, {}, seat});
  Record& game = changed_record();
  game.helped = true;
  guards_rolls_ = guards_rolls_ && !undoes_roll && !was_finished;
  if (was_finished) {
    // With no id it is a new game, which gets a file of its own and has everyone here.
    game.id = 0;
    game.practice = true;
    game.seats = branch_of(game, 0).seats;
  }
  go_back_to(*target);
  if (was_finished) tell(PracticeCopy{});
}

/// A repetition that a computer has just moved on from still counts, since nobody could be asked.
bool GameSession::can_call_draw() const {
  const History& history = record().history;
  if (is_over() || !can_repeat(history.game()) || !record().has_person()) return false;
  if (history.repetitions() >= repetitions_for_draw) return true;
  if (history.size() == 0) return false;
  const Position& previous = history.positions()[history.size() - 1];
  return !record().seats[player_to_move(previous)].is_person() &&
         std::ranges::count(history.positions(), previous) >= repetitions_for_draw;
}

void GameSession::call_draw(const Command& command) {
  if (!can_call_draw()) return tell(Ignored::no_draw_yet);
  if (role_ == Role::host) return propose({{command.seat}});
  if (role_ == Role::guest) return send({Verb::draw, {}, seat_of(command)});
  command.sure ? end_in_draw() : ask_people({Prompt::Kind::draw, mover()});
}

void GameSession::resign(const Command& command) {
  // Whoever rolls real dice for a computer may choose for it, but not give its game up.
  if (is_over() || !may_choose(command.seat) || !record().seat_to_move().is_person()) {
    return tell(Ignored::not_your_turn);
  }
  const auto action = resignation(record().history.game());
  if (const auto next = action ? slidestop::apply(position(), *action) : position(); !next) {
    return tell(Refused{next.error()});
  }
  if (!command.sure && command.seat == anyone_here) {
    return ask_people({Prompt::Kind::resign, mover()});
  }
  if (role_ == Role::guest) return send({Verb::resign, {}, mover()});
  action ? take(*action) : concede();
}

void GameSession::end_in_draw() {
  changed_record().drawn = true;
  tell(Drawn{{mover()}});
  start_afresh();
}

void GameSession::concede() {
  changed_record().conceded = true;
  tell(Conceded{{mover()}});
  start_afresh();
}

void GameSession::reseat(int player, const Seat& seat) {
  std::vector<Seat>& seats = changed_record().seats;
  const SeatColor color = seats.at(player).color;
  seats[player] = seat;
  seats[player].color = color;
  tell_apart(seats);
  tell(Reseated{{player}});
  start_afresh();
  set_paused(false);
}

bool GameSession::people_have_left() const {
  for (int player = 0; player < std::ssize(record().seats); ++player) {
    if (record().seats[player].is_person() && !has_resigned(position(), player)) return false;
  }
  return record().has_person();
}

}  // namespace slidestop::session
