// Lessons and puzzles as a learner meets them, in the smallest window.

#include "driver.hpp"

namespace slidestop::cantstop::ui {
namespace {

void try_a_wrong_answer(Table& table, const session::LessonStep& step,
                        const slidestop::Action& right) {
  CHECK(!table.screen.scene().advice.marked);
  const std::string before = table.position();
  for (const slidestop::Action& choice : choices_of(table.record().history.current())) {
    if (choice == right || is_resignation(choice)) continue;
    table.play(choice);
    CHECK(table.position() == before);
    CHECK(table.shows(step.if_wrong));
  }
}

void go_through(Table& table, const session::Lesson& lesson) {
  for (const session::LessonStep& step : lesson.steps) {
    INFO(table.text());
    CHECK(table.shows(step.says));
    const auto right = *parse_actions(Game::cantstop, step.actions);
    const slidestop::Action choice = right.empty()
                                         ? choices_of(table.record().history.current()).front()
                                         : as_chosen(right.front());
    if (!step.if_wrong.empty()) try_a_wrong_answer(table, step, choice);
    table.play(choice);
  }
  INFO(table.text());
  CHECK(table.board().session().is_completed());
  CHECK(table.shows(lesson.ending));
}

}  // namespace

TEST_CASE("both courses can be read and played, and each ends in the offer of a game") {
  Table table({.game = Game::cantstop});
  table.press(key::enter);
  const std::vector<session::Lesson>& lessons = tutor().lessons();
  for (const int course : {1, 2}) {
    for (const session::Lesson& lesson : lessons) {
      if (lesson.course != course) continue;
      go_through(table, lesson);
      table.press(key::enter);
    }
    CHECK(table.menu().form == app::Menu::Form::ending);
    if (course == 1) table.choose("More lessons");
    table.press(key::enter);
  }
  CHECK(table.board().is_game());
}

TEST_CASE("a puzzle's hint and the word on a wrong try can be read, and star nothing") {
  Table table({.game = Game::cantstop});
  table.choose("Puzzles");
  table.press(key::enter);
  for (int index = 0; index < 6; ++index, table.press(U'n')) {
    const Puzzle& puzzle = tutor().puzzles().at(index);
    REQUIRE(table.position() == to_string(puzzle.position));
    const auto check_advice = [&table] {
      INFO(table.text());
      CHECK(!table.screen.scene().advice.reasons.empty());
      CHECK(!table.screen.scene().advice.marked);
      CHECK(table.shows(table.board().note().text));
    };
    table.press(U't');
    check_advice();
    const auto choices = choices_of(puzzle.position);
    table.play(choices[choices[0] == puzzle.answer ? 1 : 0]);
    check_advice();
  }
}

}  // namespace slidestop::cantstop::ui
