// The lists of puzzles, and today's challenges.

#include <fmt/format.h>

#include "menus.hpp"
#include "session/challenges.hpp"

namespace slidestop::app {
namespace {

using Difficulty = Puzzle::Difficulty;
constexpr std::array difficulties{Difficulty::easy, Difficulty::medium, Difficulty::hard};

Phrase puzzles_label(Difficulty grade) {
  if (grade == Difficulty::easy) return phrase("Easy puzzles");
  return grade == Difficulty::medium ? phrase("Medium puzzles") : phrase("Hard puzzles");
}

Phrase daily_label(Difficulty grade) {
  if (grade == Difficulty::easy) return phrase("Today's easy puzzle");
  return grade == Difficulty::medium ? phrase("Today's medium puzzle")
                                     : phrase("Today's hard puzzle");
}

Row difficulty_row(const session::Tutor& tutor, const session::Achievements& done,
                   Difficulty grade) {
  int all = 0;
  int solved = 0;
  for (const Puzzle& puzzle : tutor.puzzles()) {
    if (puzzle.difficulty != grade) continue;
    ++all;
    if (done.contains(session::puzzle_id(puzzle))) ++solved;
  }
  const int first = session::first_puzzle(tutor, grade);
  const int next = solved == all ? first : session::next_puzzle(tutor, done, first);
  return {puzzles_label(grade), phrase("Go on from where you left off."),
          [next](App& app) { start_puzzle(app, {.puzzle = next}); },
          phrase("{solved} of {all} solved", {{"solved", solved}, {"all", all}})};
}

void start_streak(App& app) {
  app.library().with_games([](App& task_app) {
    start_puzzle(task_app,
                 {.kind = PuzzleRun::Kind::streak,
                  .rung = session::fair_rung(own_career(task_app), task_app.game_module().tutor),
                  .seed = task_app.services().random_bits()});
  });
}

Menu puzzles_menu(const App& app) {
  const session::Achievements done = app.library().done();
  Menu menu{phrase("Puzzles"), {}, {}, Menu::Form::panel};
  for (const Difficulty grade : difficulties) {
    menu.rows.push_back(difficulty_row(app.game_module().tutor, done, grade));
  }
  const int best = session::best_streak(done);
  menu.rows.push_back({phrase("Streak"),
                       phrase("They get harder. How many can you solve in a row?"), start_streak,
                       best > 0 ? phrase("your best: {best}", {{"best", best}}) : Phrase()});
  menu.rows.push_back({phrase("Today's challenges"),
                       phrase("Everyone gets the same ones on the same day."), open_daily});
  menu.rows.push_back(closing_row(phrase("Analysis board"),
                                  phrase("Set up any position, and see how good each move is."),
                                  open_blank_analysis));
  menu.rows.push_back(closing_row(phrase("Back"), {}));
  return menu;
}

void start_daily_puzzle(App& app, Difficulty grade) {
  const std::string date = app.services().today();
  start_puzzle(app, {PuzzleRun::Kind::daily,
                     session::daily_puzzle(app.game_module().tutor, date, grade), date});
}

Menu daily_menu(const App& app) {
  const std::string date = app.services().today();
  const session::Achievements done = app.library().done();
  Menu menu{phrase("Today's challenges"),
            phrase("Everyone gets the same ones on {date}.", {{"date", date}}),
            {},
            Menu::Form::panel};
  for (const Difficulty grade : difficulties) {
    Row row{
        daily_label(grade), {}, [grade](App& task_app) { start_daily_puzzle(task_app, grade); }};
    row.look.done = done.contains(session::daily_puzzle_id(date, grade));
    menu.rows.push_back(row);
  }
  if (has_daily_game(app.game())) {
    menu.rows.push_back({phrase("Today's solo game"),
                         phrase("Everyone gets the same dice. Only your first go counts."),
                         open_daily_dice});
    menu.rows.back().look.done = done.contains(session::daily_dice_id(date));
  }
  menu.rows.push_back(closing_row(phrase("Back"), {}));
  while (menu.rows[menu.default_row].look.done) ++menu.default_row;
  return menu;
}

}  // namespace

Row daily_puzzles_row(const App& app) {
  const session::Achievements done = app.library().done();
  std::vector<Difficulty> unsolved;
  for (const Difficulty grade : difficulties) {
    if (!done.contains(session::daily_puzzle_id(app.services().today(), grade)))
      unsolved.push_back(grade);
  }
  Row row{
      phrase("Three puzzles"), phrase("Everyone gets the same ones on the same day."), open_daily,
      verbatim(fmt::format("{}/{}", difficulties.size() - unsolved.size(), difficulties.size()))};
  row.look.done = unsolved.empty();
  if (!unsolved.empty()) {
    row.choose = [grade = unsolved.front()](App& task_app) { start_daily_puzzle(task_app, grade); };
  }
  return row;
}

void open_puzzles(App& app) { open_menu(app, puzzles_menu); }
void open_daily(App& app) { open_menu(app, daily_menu); }

}  // namespace slidestop::app
