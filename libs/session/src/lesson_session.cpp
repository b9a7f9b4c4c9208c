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

std::optional<Action> LessonSession::scripted_action() const {
  const std::vector<Action> right = *parse_actions(tutor().game(), step().actions);
  return right.empty() ? std::nullopt : std::optional(right.front());
}

void LessonSession::on_choice(const Command& command) {
  const std::vector<Action> right = *parse_actions(tutor().game(), step().actions);
  if (right.empty()) return apply_action(command.action);
  for (const Action& action : right) {
    if (as_chosen(action) == command.action) return apply_action(action);
  }
  if (step().if_wrong.empty()) return emit(WrongStep{right.front()});
  emit(ThinkAgain{step().if_wrong});
}

void LessonSession::on_new_position() {
  if (record().history.size() == std::ssize(lesson_.steps)) {
    complete();
    return emit(LessonDone{lesson_.ending});
  }
  emit(Instruction{step().says});
  const auto wanted = scripted_action();
  if (wanted && step().if_wrong.empty() && record().seat_to_move().is_person()) {
    mutable_advice().marked = as_chosen(*wanted);
  }
}

}  // namespace slidestop::session
