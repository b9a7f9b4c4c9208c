#include "helpers.hpp"
#include "session/challenges.hpp"

namespace slidestop::test {
namespace {

void do_lesson(AppDriver& driver, const session::Lesson& lesson) {
  let_computers_play(driver);
  while (!driver.board().session().is_over()) {
    const int step = driver.record().history.size();
    const auto right = *parse_actions(driver.app.game(), lesson.steps.at(step).actions);
    take(driver, right.empty() ? choices_of(driver.board().session().position()).front()
                               : as_chosen(right.front()));
    REQUIRE(driver.record().history.size() > step);
  }
}

const Puzzle& puzzle_on_board(const AppDriver& driver) {
  const auto& puzzles = driver.app.game_module().tutor.puzzles();
  const auto found = std::ranges::find(puzzles, driver.record().history.start(), &Puzzle::position);
  REQUIRE(found != puzzles.end());
  return *found;
}

/// Some puzzles take several choices, of which the collection holds only the first.
void solve(AppDriver& driver) {
  take(driver, puzzle_on_board(driver).answer);
  for (int left = puzzle_on_board(driver).moves; left > 1; --left) {
    const session::EngineRequest tip{session::EngineRequest::Kind::tip, driver.record().history};
    take(driver, driver.services.answer(tip, {}).tip.choices.front().action);
  }
  REQUIRE(driver.board().session().is_completed());
}

TEST_CASE("the first course runs through to praise, and then to the gentlest rival") {
  for (const Game game : all_games) {
    AppDriver driver(at_title(game));
    driver.choose("Learn to play");
    for (const session::Lesson& lesson : driver.app.game_module().tutor.lessons()) {
      if (lesson.course != 1) break;
      CHECK(driver.board().caption(driver.app).english().find(" of 8: ") != std::string::npos);
      do_lesson(driver, lesson);
      CHECK(driver.app.library().done().contains(session::lesson_id(lesson)));
      next(driver);
    }
    driver.choose("Play Mouse");
    CHECK(driver.board().is_game());
    CHECK(computer_id(driver.record().seats.at(1)) == "mouse");
  }
}

TEST_CASE("a puzzle counts only when it is solved with no help") {
  for (const Game game : all_games) {
    AppDriver driver(at_title(game));
    driver.choose("Puzzles");
    driver.choose("Easy puzzles");
    const Puzzle& first = puzzle_on_board(driver);
    driver.shortcut("tip");
    CHECK_FALSE(driver.board().session().advice().marked);
    solve(driver);
    CHECK_FALSE(driver.app.library().done().contains(session::puzzle_id(first)));

    next(driver);
    const Puzzle& second = puzzle_on_board(driver);
    solve(driver);
    CHECK(driver.app.library().done().contains(session::puzzle_id(second)));
  }
}

TEST_CASE("a streak is kept, and ends with the first help") {
  AppDriver driver(at_title(Game::cantstop));
  driver.choose("Puzzles");
  driver.choose("Streak");
  for (int solved = 0; solved < 2; ++solved) {
    solve(driver);
    next(driver);
  }
  driver.shortcut("tip");
  solve(driver);
  next(driver);
  CHECK(dynamic_cast<app::PageLayer*>(&driver.app.layers().top()) != nullptr);
  CHECK(session::best_streak(driver.app.library().done()) == 2);
}

TEST_CASE("the first help says that the streak is over") {
  AppDriver driver(at_title(Game::slide5));
  driver.choose("Puzzles");
  driver.choose("Streak");
  driver.shortcut("tip");
  CHECK(driver.board().note().text.english().starts_with("Here is a hint. You have four chips"));
  CHECK(driver.board().note().text.english().ends_with("Your streak ends at 0."));
}

TEST_CASE("the solver has the first seat in every puzzle") {
  for (const app::GameModule& game : installed_games()) {
    CHECK(std::ranges::all_of(game.tutor.puzzles(), [](const Puzzle& puzzle) {
      return player_to_move(puzzle.position) == 0;
    }));
  }
}

TEST_CASE("the day's puzzle is ticked for its grade and its day alone") {
  AppDriver driver(at_title(Game::cantstop));
  driver.choose("Puzzles");
  driver.choose("Today's challenges");
  driver.choose("Today's hard puzzle");
  solve(driver);
  next(driver);
  CHECK(driver.row("Today's hard puzzle").look.done);
  CHECK_FALSE(driver.row("Today's easy puzzle").look.done);
  driver.run([&](app::App&) { driver.services.date = "2031-03-15"; });
  CHECK_FALSE(driver.row("Today's hard puzzle").look.done);
}

}  // namespace
}  // namespace slidestop::test
