#include <fmt/format.h>

#include <algorithm>

#include "rules/narration.hpp"
#include "rules/random.hpp"
#include "rules/text.hpp"
#include "table/exercises.hpp"
#include "table/play.hpp"

namespace slidestop::controller {
namespace {

const PuzzleRun& run_at(App& app) { return std::get<PuzzleRun>(app.table().purpose); }
const Puzzle& puzzle_at(App& app) { return app.model.puzzles[run_at(app).puzzle]; }

int own_moves_left(App& app) {
  return puzzle_at(app).moves - (app.table().record.history.size() + 1) / 2;
}

std::string task_words(App& app) {
  const Record& record = app.table().record;
  const std::string& name = record.seats[player_to_move(record.history.start())].name;
  switch (puzzle_at(app).task) {
    case Puzzle::Task::win:
      return fmt::format("You are {}. Win in {}.", name, counted(own_moves_left(app), "move"));
    case Puzzle::Task::defend:
      return fmt::format("You are {}, and in danger! Find the only slot that saves you.", name);
    case Puzzle::Task::roll_or_stop:
      return fmt::format("You are {}. Is it better to roll or to stop?", name);
    case Puzzle::Task::pairing: break;
  }
  return fmt::format("You are {}. Which pairing is best?", name);
}

bool wins_in_time(const Analysis& choices, const Action& action, int own_moves) {
  const auto choice = std::ranges::find(choices, action, &Choice::action);
  if (choice == choices.end() || !choice->proof) return false;
  const Proof& proof = *choice->proof;
  return proof.outcome == Proof::Outcome::win && proof.moves && *proof.moves < 2 * own_moves;
}

/// What a wrong slot allows, if that can be seen within a move.
std::string plain_harm(const Record& record, const Action& action) {
  if (record.history.game() != Game::slide5) return "";
  const Position after = *slidestop::apply(record.history.current(), action);
  const int opponent = player_to_move(after);
  const std::string& name = record.seats[opponent].name;
  if (winner(after) == opponent) return fmt::format(": it makes five for {}", name);
  for (const Action& reply : legal_actions(after)) {
    if (winner(*slidestop::apply(after, reply)) != opponent) continue;
    return fmt::format(": {} would make five with {}", name, choice_words(reply));
  }
  return "";
}

void refuse(App& app, const Action& action) {
  app.table().note = {
      fmt::format("{} is not it{}. Try again. {}", capitalised(choice_words(action)),
                  plain_harm(app.table().record, action), task_words(app)),
      Tone::bad};
}

std::string explanation(Game game, const Tip& tip) {
  if (game == Game::slide5 || tip.choices.size() < 2) return tip.reason;
  return fmt::format("{} It wins about {:.0f} games in 100; the next best, {:.0f}.", tip.reason,
                     100 * tip.choices[0].value, 100 * tip.choices[1].value);
}

void mark_solved(App& app, std::string_view reason) {
  app.table().completed = true;
  app.table().note = {fmt::format("Solved! {}", reason), Tone::good};
  app.achieve(puzzle_achievement(app.model, {run_at(app).puzzle}));
  app.achieve(puzzle_achievement(app.model, run_at(app)));
}

}  // namespace

void start_puzzle(App& app, const PuzzleRun& run) {
  const Position& position = app.model.puzzles[run.puzzle].position;
  Record record{.history = History(position),
                .seats = default_seats(app.model.game, player_count(position))};
  for (Seat& seat : record.seats) seat.computer = Level::master;
  record.seats[player_to_move(position)].computer.reset();
  open_exercise(app, {.record = record, .purpose = run});
  continue_puzzle(app);
}

void attempt_puzzle(App& app, const Action& action) {
  Table& table = app.table();
  const Puzzle& puzzle = puzzle_at(app);
  const bool is_first = table.record.history.size() == 0;
  if (is_first && action != puzzle.answer) return refuse(app, action);
  if (is_first && puzzle.task == Puzzle::Task::win) return take(app, action);
  // The engine checks a later move, since several may win, and explains a one-move answer.
  table.held = action;
  app.think(Pending::Kind::attempt, FindTip{table.position(), names_of(table.record.seats)});
}

void judge_puzzle_attempt(App& app, const Tip& tip) {
  const Action action = std::exchange(app.table().held, std::nullopt).value();
  if (puzzle_at(app).task == Puzzle::Task::win) {
    return wins_in_time(tip.choices, action, own_moves_left(app)) ? take(app, action)
                                                                  : refuse(app, action);
  }
  if (!is_roll(action)) take(app, action);
  mark_solved(app, tip.choices.front().action == action ? explanation(app.model.game, tip) : "");
}

void continue_puzzle(App& app) {
  Table& table = app.table();
  if (winner(table.position()) == player_to_move(table.record.history.start())) {
    return mark_solved(app, "Well played.");
  }
  table.note = {table.is_computers_turn() ? "Good move!" : task_words(app), Tone::advice};
}

std::string puzzle_achievement(const Model& model, const PuzzleRun& run) {
  return run.daily ? "daily-" + model.today : "puzzle-" + model.puzzles[run.puzzle].id;
}

int next_puzzle(const Model& model, int after) {
  const int count = static_cast<int>(model.puzzles.size());
  for (int distance = 1; distance < count; ++distance) {
    const int index = cycled(after, distance, count);
    if (!model.achievements.contains(puzzle_achievement(model, {index}))) return index;
  }
  return cycled(after, 1, count);
}

std::uint64_t daily_seed(const Model& model) {
  std::string digits = model.today;
  std::erase(digits, '-');
  return Random(parse_number<std::uint64_t>(digits).value_or(0)).next();
}

}  // namespace slidestop::controller
