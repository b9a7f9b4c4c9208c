// The lists of lessons and puzzles.

#include <fmt/format.h>

#include "controller/lessons.hpp"
#include "menus/menus.hpp"
#include "table/contest.hpp"
#include "table/exercises.hpp"

namespace slidestop::controller {
namespace {

Row ticked(Row row, const Model& model, const std::string& achievement) {
  if (model.achievements.contains(achievement)) row.value = "✓ done";
  return row;
}

std::string daily_dice_achievement(const Model& model) { return "daily-dice-" + model.today; }

void start_daily_dice(App& app) {
  const Model& model = app.model;
  Record record{.history = History(*start_position(model.game, 1)),
                .seats = default_seats(model.game, 1),
                .seed = daily_seed(model),
                // Whoever has seen today's dice once knows what is coming.
                .practice = model.achievements.contains(daily_dice_achievement(model))};
  const auto person =
      std::ranges::find(model.preferences.seats, std::optional<Level>{}, &Seat::computer);
  if (person != model.preferences.seats.end()) record.seats[0].name = person->name;
  app.achieve(daily_dice_achievement(model));
  start_contest(app, record, {.is_daily = true});
  app.table().note = {"Everyone gets these dice today. Win 3 columns in as few turns as you can.",
                      Tone::advice};
}

std::optional<Row> difficulty_row(const Model& model, Puzzle::Difficulty difficulty,
                                  std::string label) {
  std::vector<int> all;
  std::vector<int> unsolved;
  for (int index = 0; index < std::ssize(model.puzzles); ++index) {
    if (model.puzzles[index].difficulty != difficulty) continue;
    all.push_back(index);
    if (!model.achievements.contains(puzzle_achievement(model, {index}))) unsolved.push_back(index);
  }
  if (all.empty()) return std::nullopt;
  const int first = unsolved.empty() ? all.front() : unsolved.front();
  Row row = button(std::move(label), "Starts at the first one that you have not solved.",
                   [first](App& app) { start_puzzle(app, {first}); });
  row.value = fmt::format("{} of {} solved", all.size() - unsolved.size(), all.size());
  return row;
}

}  // namespace

Menu lessons_menu(const Model& model) {
  Menu menu{"Learn to play"};
  for (const Lesson& lesson : lessons_of(model.game)) {
    const int index = static_cast<int>(menu.rows.size());
    menu.rows.push_back(ticked(button(fmt::format("{}  {}", index + 1, lesson.title),
                                      "Do them in any order, as often as you like.",
                                      [index](App& app) { start_lesson(app, index); }),
                               model, lesson_achievement(model.game, index)));
  }
  menu.rows.push_back(closing_button("Play a real game", "When you are ready.", open_setup));
  return menu;
}

Menu puzzles_menu(const Model& model) {
  Menu menu{"Puzzles"};
  for (const auto& row : {difficulty_row(model, Puzzle::Difficulty::easy, "Easy"),
                          difficulty_row(model, Puzzle::Difficulty::medium, "Medium"),
                          difficulty_row(model, Puzzle::Difficulty::hard, "Hard")}) {
    if (row) menu.rows.push_back(*row);
  }
  if (!model.puzzles.empty()) {
    const PuzzleRun daily{static_cast<int>(daily_seed(model) % model.puzzles.size()), true};
    menu.rows.push_back(
        ticked(button("Today's puzzle",
                      fmt::format("Everyone gets the same one on {}. It is {}.", model.today,
                                  name_of(model.puzzles[daily.puzzle].difficulty)),
                      [daily](App& app) { start_puzzle(app, daily); }),
               model, puzzle_achievement(model, daily)));
  }
  if (model.game == Game::cantstop) {
    menu.rows.push_back(
        ticked(button("Today's solo game",
                      "Everyone gets the same dice. Only your first go counts.", start_daily_dice),
               model, daily_dice_achievement(model)));
  }
  menu.rows.push_back(closing_button("Back", ""));
  return menu;
}

}  // namespace slidestop::controller
