#include <utility>

#include "session/exercises.hpp"

namespace slidestop::session {
namespace {

Record lesson_record(Game game, const Lesson& lesson) {
  Record record{.history = History(parse_history(game, lesson.position)->current()),
                .seats = default_seats(game, 2)};
  record.seats[1].occupant = Level::easy;
  return record;
}

}  // namespace

LessonSession::LessonSession(const Tutor& tutor, const Lesson& lesson)
    : Session(tutor, lesson_record(tutor.game(), lesson)), lesson_(lesson) {}

bool LessonSession::asks_question() const {
  return !is_over() && !wrong_ && !step().if_wrong.empty();
}

bool LessonSession::shows_setback() const {
  if (!is_completed()) return false;
  const bool is_bust = is_roll(record().history.actions().back()) && is_between_turns(position());
  return is_bust || winner(position()) == 1;
}

std::optional<Action> LessonSession::scripted_action() const {
  if (wrong_) return wrong_->reply;
  const std::vector<Action> right = *parse_actions(tutor().game(), step().actions);
  return right.empty() ? std::nullopt : std::optional(right.front());
}

void LessonSession::on_choice(const Command& command) {
  const std::vector<Action> right = *parse_actions(tutor().game(), step().actions);
  if (right.empty()) return apply_action(command.action);
  for (const Action& action : right) {
    if (as_chosen(action) == command.action) return apply_action(action);
  }
  if (!asks_question()) return emit(WrongStep{step().says});
  // With dice there are few choices, and the lesson's own sentence fits them.
  if (has_dice(tutor().game())) return play_out(command.action, {});
  set_intent(command.action);
  ask_engine(EngineRequest::Kind::judge, command.action);
}

void LessonSession::on_command(const Command& command) {
  if (command.verb != Command::Verb::undo || !wrong_) return Session::on_command(command);
  go_back_to(std::exchange(wrong_, std::nullopt)->step);
}

void LessonSession::on_reply(const EngineReply& reply) {
  if (engine_request().kind == EngineRequest::Kind::hint) {
    mutable_advice().reasons = reply.tip.reasons;
    return emit(HintGiven{reply.tip.reasons});
  }
  // The last reason is the one about this very choice.
  Reasons reasons = without_answer(reply.judgement.reasons);
  if (!reasons.empty()) reasons.erase(reasons.begin(), reasons.end() - 1);
  play_out(Action(engine_request().action), reasons);
}

/// A roll that is too risky gets dice that bust, to show what was at stake.
void LessonSession::play_out(const Action& action, const Reasons& reasons) {
  wrong_ = {record().history.size(), reasons,
            reasons.empty() ? std::nullopt : reply_in(reasons.front())};
  apply_action(is_roll(action) ? busting_roll(position()).value_or(action) : action);
}

void LessonSession::give_tip() {
  if (asks_question()) {
    if (!std::exchange(has_hinted_, true)) {
      // The third course is about a rule of its own, which the engine's hints know nothing of.
      return lesson_.course == 3 ? emit(Instruction{step().if_wrong})
                                 : ask_engine(EngineRequest::Kind::hint);
    }
    mutable_advice().marked = as_chosen(scripted_action().value());
    return emit(AnswerShown{*advice().marked});
  }
  emit(Instruction{step().says});
}

void LessonSession::on_new_position() {
  has_hinted_ = false;
  if (wrong_) {
    const bool awaits_reply =
        wrong_->reply && record().history.size() == wrong_->step + 1 && !is_over();
    if (awaits_reply) return;
    fail();
    return emit(ThinkAgain{lesson_.steps.at(wrong_->step).if_wrong, wrong_->reasons});
  }
  if (record().history.size() == std::ssize(lesson_.steps)) {
    complete();
    return emit(LessonDone{lesson_.ending, shows_setback()});
  }
  emit(Instruction{step().says});
  const auto wanted = scripted_action();
  if (wanted && step().if_wrong.empty() && record().seat_to_move().is_person()) {
    mutable_advice().marked = as_chosen(*wanted);
  }
}

}  // namespace slidestop::session
