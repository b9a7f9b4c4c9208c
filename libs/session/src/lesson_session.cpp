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

void LessonSession::attempt(const Command& command) {
  const std::vector<Action> right = *parse_actions(tutor().game(), step().actions);
  if (right.empty()) return take(command.action);
  for (const Action& action : right) {
    if (as_chosen(action) == command.action) return take(action);
  }
  if (step().if_wrong.empty()) return tell(WrongStep{right.front()});
  tell(ThinkAgain{step().if_wrong});
}

void LessonSession::arrive() {
  if (record().history.size() == std::ssize(lesson_.steps)) {
    complete();
    return tell(LessonDone{lesson_.ending});
  }
  tell(Instruction{step().says});
  const auto wanted = scripted_action();
  if (wanted && step().if_wrong.empty() && record().seat_to_move().is_person()) {
    changed_advice().marked = as_chosen(*wanted);
  }
}

}  // namespace slidestop::session
