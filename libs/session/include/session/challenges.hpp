#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "session/career.hpp"

// Which lesson or puzzle comes next, the challenges of the day, and the ids that progress is kept
// under. A date is written "2031-03-14".

namespace slidestop::session {

std::string lesson_id(const Lesson& lesson);
std::string puzzle_id(const Puzzle& puzzle);
std::string daily_puzzle_id(std::string_view date, Puzzle::Difficulty grade);
std::string daily_dice_id(std::string_view date);
std::string streak_id(int length);

/// For a day on which someone did a lesson or a puzzle. Records show the days with games.
std::string day_id(std::string_view date);

/// The first lesson of a course that is not done, if any.
std::optional<int> next_lesson(const Tutor& tutor, const Ids& done, int course);

/// The first unsolved puzzle from that one on, going round; that one itself if all are solved.
int next_puzzle(const Tutor& tutor, const Ids& done, int from);
int first_puzzle(const Tutor& tutor, Puzzle::Difficulty grade);

/// The same for everyone on the same date, and so is the day's game.
int daily_puzzle(const Tutor& tutor, std::string_view date, Puzzle::Difficulty grade);
Record daily_game(Game game, std::string_view date, const std::string& name);

/// The puzzle that follows so many solved in a row. A streak starts a little below the player's
/// level, as their `fair_rung` and the puzzles that they have solved show it, and climbs from
/// there.
int streak_puzzle(const Tutor& tutor, const Ids& done, int rung, int length, std::uint64_t seed);
int best_streak(const Ids& done);

}  // namespace slidestop::session
