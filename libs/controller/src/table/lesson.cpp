#include <fmt/format.h>

#include "controller/lessons.hpp"
#include "rules/narration.hpp"
#include "table/exercises.hpp"
#include "table/play.hpp"

namespace slidestop::controller {
namespace {

const Lesson& lesson_at(const Model& model, const Table& table) {
  return lessons_of(model.game)[std::get<LessonRun>(table.purpose).lesson];
}

}  // namespace

void start_lesson(App& app, int lesson) {
  const Game game = app.model.game;
  const History lead_in = *parse_history(game, lessons_of(game)[lesson].position);
  Record record{.history = History(lead_in.current()), .seats = default_seats(game, 2)};
  record.seats[1].computer = Level::easy;
  // The chip starts away from the first lesson's slot, so that the arrows are learned too.
  open_exercise(app, {.record = record, .purpose = LessonRun{lesson}, .slot = 1});
  continue_lesson(app);
}

void attempt_lesson_step(App& app, const Action& action) {
  const auto wanted = scripted_action(app.model, app.table());
  if (!wanted || as_chosen(*wanted) == action) return take(app, wanted.value_or(action));
  app.model.hint =
      fmt::format("Not that one just now. In this lesson, choose {}.", choice_words(*wanted));
}

void continue_lesson(App& app) {
  Table& table = app.table();
  const Lesson& lesson = lesson_at(app.model, table);
  const int step = table.record.history.size();
  if (step < std::ssize(lesson.steps)) {
    table.note = {std::string(lesson.steps[step].says), Tone::advice};
    const auto wanted = scripted_action(app.model, table);
    if (wanted && !table.is_computers_turn()) table.note.marked = as_chosen(*wanted);
    return;
  }
  table.completed = true;
  table.note = {std::string(lesson.ending), Tone::good};
  app.achieve(lesson_achievement(app.model.game, std::get<LessonRun>(table.purpose).lesson));
}

std::string lesson_achievement(Game game, int lesson) {
  return fmt::format("lesson-{}", lessons_of(game)[lesson].id);
}

std::optional<Action> scripted_action(const Model& model, const Table& table) {
  if (!std::holds_alternative<LessonRun>(table.purpose)) return std::nullopt;
  const std::string_view text = lesson_at(model, table).steps[table.record.history.size()].action;
  if (text.empty()) return std::nullopt;
  return *parse_action(model.game, text);
}

}  // namespace slidestop::controller
