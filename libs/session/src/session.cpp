#include "session/session.hpp"

#include <utility>

namespace slidestop::session {
namespace {

using Verb = Command::Verb;

/// Why the rules forbid it, if they do. Whether a roll is allowed does not depend on its dice.
std::optional<Error> rule_violation(const Position& position, const Action& action) {
  const auto next = slidestop::apply(position, lacks_dice(action) ? nth_roll_of(0, 0) : action);
  return next ? std::nullopt : std::optional(next.error());
}

}  // namespace

Session::Session(const Tutor& tutor, Record record) : tutor_(tutor), record_(std::move(record)) {}
Session::~Session() = default;

void Session::begin() { enter_position(); }

std::vector<Event> Session::take_events() { return std::exchange(events_, {}); }
std::vector<Request> Session::take_requests() { return std::exchange(requests_, {}); }
void Session::emit(Event event) { events_.push_back(std::move(event)); }
void Session::request(Request request) { requests_.push_back(request); }

bool Session::is_computer_turn() const { return !is_over() && !record_.seat_to_move().is_person(); }

Session::Wait Session::waits_for() const {
  if (prompt_) return Wait::prompt;
  if (is_over()) return Wait::over;
  if (waits_for_others() || record_.seat_to_move().kind() == SeatKind::remote) return Wait::others;
  if (!is_computer_turn()) return thinking_ ? Wait::coach : Wait::person;
  if (paused_) return Wait::paused;
  return intent_ ? Wait::pace : Wait::computer;
}

bool Session::may_choose(int seat) const {
  const SeatKind kind = record_.seat_to_move().kind();
  if (seat != any_local_seat) return seat == mover() && kind == SeatKind::remote;
  return kind == SeatKind::person || (prompt_ && prompt_->kind == Prompt::Kind::dice);
}

void Session::handle(const Command& command) {
  if (command.verb == Verb::choose) return choose(command);
  if (command.verb == Verb::proceed) {
    if (waits_for() == Wait::pace) commit_action(Action(*intent_));
    return;
  }
  if (command.verb != Verb::tip) return on_command(command);
  if (!gives_tips()) return emit(Ignored::no_help_allowed);
  if (is_over() || record_.seat_to_move().kind() != SeatKind::person) {
    return emit(Ignored::not_your_turn);
  }
  give_tip();
}

void Session::on_command(const Command& command) {
  if (command.verb == Verb::resign) emit(Ignored::no_need_to_resign);
  if (command.verb == Verb::no) clear_prompt();
}

void Session::choose(const Command& command) {
  const auto refuse = [&](const Error& error) { emit(Refused{error}); };
  if (is_over()) return refuse(game_is_over());
  if (!may_choose(command.seat)) return emit(Ignored::not_your_turn);
  if (const auto error = rule_violation(position(), command.action)) return refuse(*error);
  const bool names_dice = command.action != as_chosen(command.action);
  if (names_dice && (!record_.typed_dice || command.seat != any_local_seat)) {
    return refuse(failure(ErrorKind::illegal_action, phrase("nobody can choose their dice")));
  }
  const bool was_asked_for = prompt_ && prompt_->kind == Prompt::Kind::dice;
  if (was_asked_for && !names_dice && is_computer_turn()) return emit(Ignored::not_your_turn);
  withdraw();
  if (names_dice) return commit_action(command.action);
  if (is_resignation(command.action))
    return on_command({Verb::resign, {}, command.seat, command.sure});
  on_choice(command);
}

void Session::commit_action(const Action& action) {
  if (lacks_dice(action) && record_.typed_dice) return set_prompt({Prompt::Kind::dice, mover()});
  apply_action(action);
}

void Session::apply_action(const Action& action) {
  const int player = mover();
  if (const auto taken = record_.take(action); !taken) {
    paused_ = is_computer_turn();
    intent_.reset();
    return emit(Refused{taken.error()});
  }
  const Action& with_dice = record_.history.actions().back();
  const bool repeats = !undone_.empty() && undone_.back() == with_dice;
  undone_.resize(repeats ? undone_.size() - 1 : 0);
  emit(Acted{{player}, record_.history.size() - 1, with_dice});
  enter_position();
}

void Session::rewind_to(int actions) {
  const std::vector<Action>& all = record_.history.actions();
  undone_.insert(undone_.end(), all.rbegin(), all.rend() - actions);
  record_.go_back_to(actions);
}

void Session::go_back_to(int actions) {
  const bool takes_back = actions < record_.history.size();
  failed_ = false;
  rewind_to(actions);
  // In a game between computers, pause, or they would replay the move at once.
  paused_ = !record_.has_person();
  takes_back ? emit(WentBack{{mover()}, actions, undone_.back()}) : emit(Reopened{{mover()}});
  enter_position();
}

void Session::redo() {
  if (undone_.empty() || is_over()) return emit(Ignored::nothing_to_redo);
  do {
    apply_action(Action(undone_.back()));
  } while (!undone_.empty() && record_.has_person() && is_computer_turn() && !paused_);
}

void Session::enter_position() {
  stop_thinking();
  advice_ = {};
  intent_.reset();
  prompt_.reset();
  on_new_position();
  start_computer_move();
}

void Session::set_paused(bool paused) {
  paused_ = paused;
  start_computer_move();
}

void Session::start_computer_move() {
  if (waits_for() != Wait::computer || thinking_) return;
  intent_ = scripted_action();
  if (!intent_) ask_engine(EngineRequest::Kind::move);
}

void Session::ask_engine(EngineRequest::Kind kind, const Action& action) {
  // Only a computer's move depends on how the game got here.
  const bool needs_history = kind == EngineRequest::Kind::move;
  engine_request_ = {kind, needs_history ? record_.history : History(position()),
                     record_.seat_to_move(), record_.computer_seed(), action};
  thinking_ = true;
  request({Request::Kind::think, ++engine_request_id_});
}

void Session::stop_thinking() {
  if (std::exchange(thinking_, false)) request({Request::Kind::cancel});
}

void Session::withdraw() {
  if (is_computer_turn() || !intent_) return;
  intent_.reset();
  stop_thinking();
}

void Session::set_prompt(const Prompt& prompt) {
  withdraw();
  prompt_ = prompt;
}

void Session::clear_prompt() {
  const bool was_for_dice = prompt_ && prompt_->kind == Prompt::Kind::dice;
  prompt_.reset();
  // Pause, or the computer would prompt for its dice again at once.
  if (was_for_dice && is_computer_turn()) paused_ = true;
  start_computer_move();
}

void Session::receive(int id, const EngineReply& reply) {
  if (id != engine_request_id_ || !std::exchange(thinking_, false)) return;
  if (engine_request_.kind == EngineRequest::Kind::move) return receive_move(reply);
  intent_.reset();
  if (reply.error) return emit(Refused{*reply.error});
  engine_request_.kind == EngineRequest::Kind::tip ? receive_tip(reply.tip) : on_reply(reply);
}

void Session::receive_move(const EngineReply& reply) {
  if (!reply.error) return set_intent(reply.action);
  paused_ = true;
  emit(ComputerFailed{mover(), *reply.error});
}

void Session::give_tip() {
  withdraw();
  if (!advice_.study.choices.empty()) {
    advice_.shows_values = !advice_.shows_values;
    if (advice_.shows_values) emit(ValuesShown{});
  } else if (thinking_ && engine_request_.kind == EngineRequest::Kind::tip) {
    advice_.shows_values = true;
  } else {
    ask_engine(EngineRequest::Kind::tip);
  }
}

void Session::receive_tip(const Tip& tip) {
  advice_ = {tip.choices.front().action, tip.reasons, {tip.choices}, advice_.shows_values};
  emit(TipGiven{tip.reasons});
  on_tip_given();
}

}  // namespace slidestop::session
