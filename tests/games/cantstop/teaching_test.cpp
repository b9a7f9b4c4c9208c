// Lessons and puzzles as a learner meets them, in the smallest window.

#include "driver.hpp"

namespace slidestop::cantstop::ui {
namespace {

void try_a_wrong_answer(CantStopDriver& driver, const session::LessonStep& step,
                        const slidestop::Action& right) {
  CHECK(!driver.screen.scene().advice.marked);
  const std::string before = driver.position();
  for (const slidestop::Action& choice : choices_of(driver.record().history.current())) {
    if (choice == right || is_resignation(choice)) continue;
    driver.play(choice);
    CHECK(driver.position() != before);
    CHECK(driver.shows(step.if_wrong));
    driver.press(key::enter);
    CHECK(driver.position() == before);
  }
}

void play_lesson(CantStopDriver& driver, const session::Lesson& lesson) {
  for (const session::LessonStep& step : lesson.steps) {
    INFO(driver.text());
    CHECK(driver.shows(step.says));
    const auto right = *parse_actions(Game::cantstop, step.actions);
    const slidestop::Action choice = right.empty()
                                         ? choices_of(driver.record().history.current()).front()
                                         : as_chosen(right.front());
    if (!step.if_wrong.empty()) try_a_wrong_answer(driver, step, choice);
    driver.play(choice);
  }
  INFO(driver.text());
  CHECK(driver.board().session().is_completed());
  CHECK(driver.shows(lesson.ending));
}

}  // namespace

TEST_CASE("every course can be read and played, and each ends in the offer of a game") {
  CantStopDriver driver({.game = Game::cantstop});
  driver.press(key::enter);
  const std::vector<session::Lesson>& lessons = tutor().lessons();
  for (const int course : {1, 2, 3}) {
    for (const session::Lesson& lesson : lessons) {
      if (lesson.course != course) continue;
      play_lesson(driver, lesson);
      driver.press(key::enter);
    }
    CHECK(driver.menu().form == app::Menu::Form::results);
    if (course < 3) driver.choose("More lessons");
    driver.press(key::enter);
  }
  CHECK(driver.board().is_game());
}

TEST_CASE("a second tip shows the card's count, and K opens the card") {
  CantStopDriver driver("start towers=3:3,5:4,6:2");
  const Phrase remark = narrator().rule_of_thumb(driver.record().history.current());
  CHECK(remark.english() == "Card: count 16, limit 15: stop.");
  driver.press(U't');
  driver.run_until_idle();
  CHECK(!driver.shows(verbatim("Card:")));
  driver.press(U't');
  INFO(driver.text());
  CHECK(driver.shows(verbatim("Card:")));
  driver.press(U'k');
  CHECK(driver.shows(verbatim("High step")));
}

TEST_CASE("a puzzle's hint and the word on a wrong try can be read, and tick nothing") {
  CantStopDriver driver({.game = Game::cantstop});
  driver.choose("Puzzles");
  driver.press(key::enter);
  for (int index = 0; index < 6; ++index, driver.press(U'n')) {
    const Puzzle& puzzle = tutor().puzzles().at(index);
    REQUIRE(driver.position() == to_string(puzzle.position));
    const auto check_advice = [&driver] {
      INFO(driver.text());
      CHECK(!driver.screen.scene().advice.reasons.empty());
      CHECK(!driver.screen.scene().advice.marked);
      CHECK(driver.shows(driver.board().note().text));
    };
    driver.press(U't');
    check_advice();
    const auto choices = choices_of(puzzle.position);
    driver.play(choices[choices[0] == puzzle.answer ? 1 : 0]);
    check_advice();
  }
}

}  // namespace slidestop::cantstop::ui
