#include "session/game_session.hpp"

#include <algorithm>
#include <utility>

#include "session/new_game.hpp"

namespace slidestop::session {

using Verb = Command::Verb;

GameSession::GameSession(const Tutor& tutor, Record record, Role role, bool allows_help)
    : Session(tutor, std::move(record)), role_(role), allows_help_(allows_help) {
  const Record& game = this->record();
  confirms_roll_undo_ = !game.typed_dice && !(game.practice && game.helped);
}

void GameSession::stamp(std::int64_t now, std::uint64_t fresh_id) {
  Record& game = mutable_record();
  if (game.id == 0) {
    game.id = fresh_id;
    game.started = now;
  }
  if (game.is_finished() && game.ended == 0) game.ended = now;
}

void GameSession::on_new_position() {
  proposal_.reset();
  pending_command_.reset();
  awaits_dice_ = false;
  // Merely opening a game needs no save.
  if (std::exchange(has_begun_, true)) request({Request::Kind::save});
  if (can_call_draw()) emit(DrawPossible{});
}

void GameSession::on_choice(const Command& command) {
  const Action& action = command.action;
  if (command.seat != any_local_seat) return commit_action(action);
  clear_prompt();
  if (tutor().is_doubtful(position(), action)) {
    return command.sure ? commit_action(action)
                        : set_prompt({Prompt::Kind::doubt, mover(), action});
  }
  const bool is_coached = allows_help_ && coached_[mover()] && advice().marked != action;
  if (!is_coached || choices_of(position()).size() == 1) return commit_action(action);
  set_intent(action);
  ask_engine(EngineRequest::Kind::judge, action);
}

void GameSession::on_reply(const EngineReply& reply) {
  objection_ = reply.judgement;
  if (objection_.grade < Grade::mistake) return commit_action(objection_.played);
  mutable_record().helped = true;
  note_help();
  set_prompt({Prompt::Kind::coach, mover(), objection_.played, objection_.grade});
}

void GameSession::explain_objection() {
  if (!prompt() || prompt()->kind != Prompt::Kind::coach) return;
  mutable_advice() = {objection_.best, objection_.reasons};
  emit(ObjectionExplained{objection_.reasons});
  on_tip_given();
}

void GameSession::on_tip_given() {
  mutable_record().note_tip();
  note_help();
}

void GameSession::note_outside_help() {
  const bool matters = !is_over() && record().history.size() > 0;
  if (matters && !std::exchange(mutable_record().helped, true)) note_help();
}

void GameSession::note_stand_in() {
  Record& game = mutable_record();
  if (is_over() || std::ranges::count(game.stand_in_actions, game.history.size()) > 0) return;
  game.stand_in_actions.push_back(game.history.size());
}

void GameSession::note_help() {
  request({Request::Kind::save});
  // The host tells the others, so that the game counts the same for everyone.
  if (role_ == Role::guest) request({Request::Kind::send, 0, {Verb::why, {}, mover()}});
}

void GameSession::commit_action(const Action& action) {
  if (role_ == Role::guest) return send({Verb::choose, action, mover()});
  if (role_ == Role::local || !lacks_dice(action)) return Session::commit_action(action);
  awaits_dice_ = true;
  request({Request::Kind::roll});
}

void GameSession::roll_with(std::uint64_t bits) {
  if (std::exchange(awaits_dice_, false)) apply_action(nth_roll_of(bits, 0));
}

void GameSession::send(const Command& command) {
  clear_prompt();
  if (pending_command_) return;
  pending_command_ = command;
  request({Request::Kind::send, 0, command});
}

void GameSession::on_command(const Command& command) {
  const bool is_remote = command.seat != any_local_seat;
  switch (command.verb) {
    case Verb::undo: return undo(command);
    case Verb::redo: return role_ == Role::local ? redo() : emit(Ignored::nothing_to_redo);
    case Verb::draw: return call_draw(command);
    case Verb::resign: return resign(command);
    case Verb::yes:
    case Verb::no:
      return is_remote ? count_vote(command.seat, command.verb == Verb::yes)
                       : answer_prompt(command.verb == Verb::yes);
    default: break;
  }
  if (!is_remote) return explain_objection();
  if (!allows_help_ || is_over() || std::exchange(mutable_record().helped, true)) return;
  emit(Helped{{mover()}});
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
    default: return commit_action(asked.action);
  }
}

/// A guest may hold several seats. A command is for the seat to move, or else the one that moved
/// last.
int GameSession::seat_of(const Command& command) const {
  if (command.seat != any_local_seat) return command.seat;
  const auto& positions = record().history.positions();
  for (auto earlier = positions.rbegin(); earlier != positions.rend(); ++earlier) {
    const int seat = player_to_move(*earlier);
    if (record().seats[seat].kind() == SeatKind::person) return seat;
  }
  const auto here = std::ranges::find(record().seats, SeatKind::person, &Seat::kind);
  return here == record().seats.end() ? any_local_seat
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
  if (!target) return emit(Ignored::nothing_to_undo);
  if (role_ == Role::host) return propose({{seat}, *target});

  const bool was_finished = record().is_finished();
  const bool undoes_roll = !was_finished && record().has_roll_after(*target);
  if (undoes_roll && confirms_roll_undo_ && !command.sure) {
    return set_prompt({Prompt::Kind::undo_roll, mover()});
  }
  if (role_ == Role::guest) return send({Verb::undo, {}, seat});
  Record& game = mutable_record();
  game.helped = true;
  confirms_roll_undo_ = confirms_roll_undo_ && !undoes_roll && !was_finished;
  if (was_finished) {
    // Clearing the id makes this a new game with its own file. All its seats become local.
    game.id = 0;
    game.practice = true;
    game.imported = false;
    game.seats = branch_of(game, 0).seats;
  }
  go_back_to(*target);
  if (was_finished) emit(PracticeCopy{});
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
  if (!can_call_draw()) return emit(Ignored::no_draw_yet);
  if (role_ == Role::host) return propose({{command.seat}});
  if (role_ == Role::guest) return send({Verb::draw, {}, seat_of(command)});
  command.sure ? end_in_draw() : set_prompt({Prompt::Kind::draw, mover()});
}

bool GameSession::may_resign(const Command& command) const {
  if (is_over()) return false;
  // In a network game for two, the other player may take days to move.
  if (role_ != Role::local && record().seats.size() == 2) return seat_of(command) != any_local_seat;
  // Someone who rolls real dice for a computer may choose for it, but may not resign for it.
  return may_choose(command.seat) && record().seat_to_move().is_person();
}

void GameSession::resign(const Command& command) {
  if (!may_resign(command)) return emit(Ignored::not_your_turn);
  const int seat = role_ == Role::local ? mover() : seat_of(command);
  const auto action = seat == mover() ? resignation(record().history.game()) : std::nullopt;
  if (action && !slidestop::apply(position(), *action)) return emit(Ignored::resign_before_pairing);
  if (!command.sure && command.seat == any_local_seat) {
    return set_prompt({Prompt::Kind::resign, seat});
  }
  if (role_ == Role::guest) return send({Verb::resign, {}, seat});
  action ? apply_action(*action) : concede(seat);
}

void GameSession::end_in_draw() {
  mutable_record().drawn = true;
  emit(Drawn{{mover()}});
  enter_position();
}

void GameSession::concede(int player) {
  mutable_record().conceded = true;
  if (player != mover() && record().seats.size() == 2) mutable_record().conceder = player;
  emit(Conceded{{player}});
  enter_position();
}

void GameSession::reseat(int player, const Seat& seat) {
  std::vector<Seat>& seats = mutable_record().seats;
  const SeatColor color = seats.at(player).color;
  seats[player] = seat;
  seats[player].color = color;
  make_names_unique(seats);
  emit(Reseated{{player}});
  enter_position();
  set_paused(false);
}

bool GameSession::people_have_left() const {
  for (int player = 0; player < std::ssize(record().seats); ++player) {
    if (record().seats[player].is_person() && !has_resigned(position(), player)) return false;
  }
  return record().has_person();
}

}  // namespace slidestop::session
