#include "table/exercises.hpp"

#include <fmt/format.h>

#include "controller/lessons.hpp"
#include "rules/narration.hpp"
#include "rules/text.hpp"
#include "table/coach.hpp"
#include "table/play.hpp"

namespace slidestop::controller {
namespace {

void start_next(App& app) {
  const Purpose purpose = app.table().purpose;
  if (const auto* run = std::get_if<PuzzleRun>(&purpose); run != nullptr && !run->daily) {
    return start_puzzle(app, {next_puzzle(app.model, run->puzzle)});
  }
  const auto* run = std::get_if<LessonRun>(&purpose);
  if (run != nullptr && run->lesson + 1 < std::ssize(lessons_of(app.model.game))) {
    return start_lesson(app, run->lesson + 1);
  }
  app.close();
}

void start_over(App& app) {
  const Purpose purpose = app.table().purpose;
  if (const auto* run = std::get_if<PuzzleRun>(&purpose)) return start_puzzle(app, *run);
  start_lesson(app, std::get<LessonRun>(purpose).lesson);
}

}  // namespace

void start_second_try(App& app, const Record& record, int action_index) {
  Record retried{.history = History(record.history.positions()[action_index]),
                 .seats = record.seats};
  for (Seat& seat : retried.seats) seat.computer.reset();
  const std::string played = choice_words(record.history.actions()[action_index]);
  open_table(app, {.record = retried,
                   .purpose = Retry{},
                   .note = {fmt::format("In the game, {} picked {}. Can you find something better?",
                                        retried.seat_to_move().name, played),
                            Tone::advice}});
}

void judge_second_try(App& app, const Judgement& judgement) {
  Table& table = app.table();
  table.held.reset();
  const std::string tried = capitalised(choice_words(judgement.played));
  if (is_turning_point(judgement)) {
    table.note = {tried + " is not it. Try another, or press A to see the answer.", Tone::bad};
    return;
  }
  if (!is_roll(judgement.played)) take(app, judgement.played);
  table.completed = true;
  table.note = {fmt::format("Yes! {} is {}.", tried,
                            judgement.grade == Grade::best ? "the best choice" : "a good choice"),
                Tone::good};
}

void continue_exercise(App& app) {
  if (std::holds_alternative<LessonRun>(app.table().purpose)) continue_lesson(app);
  if (std::holds_alternative<PuzzleRun>(app.table().purpose)) continue_puzzle(app);
}

void open_exercise(App& app, Table table) {
  if (std::holds_alternative<Table>(app.model.layers.back())) app.close();
  open_table(app, std::move(table));
}

Bindings exercise_bindings(const Table& table) {
  const auto next = [](App& app, Key) { start_next(app); };
  if (std::holds_alternative<Retry>(table.purpose)) {
    if (!table.is_over()) {
      return {{U"a", "A", "answer", "show the best move", [](App& app, Key) { ask_for_tip(app); }}};
    }
    return {{confirm_keys, "Enter", "back to the review", "go back to the review", next}};
  }
  const std::string noun = std::holds_alternative<LessonRun>(table.purpose) ? "lesson" : "puzzle";
  const auto again = [](App& app, Key) { start_over(app); };
  const auto* puzzle = std::get_if<PuzzleRun>(&table.purpose);
  const std::string onward =
      puzzle != nullptr && puzzle->daily ? "the list of puzzles" : "the next " + noun;
  if (!table.is_over()) {
    return {{U"n", "N", "skip", "skip to " + onward, next},
            {U"au", "A", "", "start this " + noun + " again", again}};
  }
  return {{confirm_keys + U'n', "Enter", "go on", "go on to " + onward, next},
          {U"au", "A", "again", "do this " + noun + " again", again}};
}

}  // namespace slidestop::controller
