#pragma once

#include <optional>
#include <string>

#include "app.hpp"

// Lessons, puzzles and second tries: tables at which only some actions are right.

namespace slidestop::controller {

void start_lesson(App& app, int lesson);
void attempt_lesson_step(App& app, const Action& action);
void continue_lesson(App& app);
std::string lesson_achievement(Game game, int lesson);

/// What the lesson at this table has the player to move do, if it is a lesson and cares.
std::optional<Action> scripted_action(const Model& model, const Table& table);

void start_puzzle(App& app, const PuzzleRun& run);
void attempt_puzzle(App& app, const Action& action);
void judge_puzzle_attempt(App& app, const Tip& tip);
void continue_puzzle(App& app);
std::string puzzle_achievement(const Model& model, const PuzzleRun& run);

/// The first unsolved puzzle after that one, going round; the very next if all are solved.
int next_puzzle(const Model& model, int after);

/// The same for everyone on the same date.
std::uint64_t daily_seed(const Model& model);

void start_second_try(App& app, const Record& record, int action_index);
void judge_second_try(App& app, const Judgement& judgement);

/// Moves a lesson or a puzzle on after an action has been taken.
void continue_exercise(App& app);

/// Shows an exercise in place of the one on the screen, if there is one.
void open_exercise(App& app, Table table);

/// The keys that skip, repeat and leave an exercise.
Bindings exercise_bindings(const Table& table);

}  // namespace slidestop::controller
