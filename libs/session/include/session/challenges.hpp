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

/// Marks a day with a lesson or a puzzle. Days with games are known from the records.
std::string day_id(std::string_view date);

/// The first lesson of a course that is not done, if any.
std::optional<int> next_lesson(const Tutor& tutor, const Achievements& done, int course);

/// The first unsolved puzzle at or after `from`, wrapping around; `from` if all are solved.
int next_puzzle(const Tutor& tutor, const Achievements& done, int from);
int first_puzzle(const Tutor& tutor, Puzzle::Difficulty grade);

/// The daily puzzle and the daily game depend only on the date, so everyone gets the same.
int daily_puzzle(const Tutor& tutor, std::string_view date, Puzzle::Difficulty grade);
Record daily_game(Game game, std::string_view date, const Seat& person);

/// What the daily game can earn. Bronze is for finishing.
enum class Medal : std::uint8_t { bronze, silver, gold };

/// Gold takes par, which is the number of turns that the master level needs with the same dice.
constexpr int turns_for_silver(int par) { return par + 3; }
constexpr Medal medal_for(int turns, int par) {
  if (turns <= par) return Medal::gold;
  return turns <= turns_for_silver(par) ? Medal::silver : Medal::bronze;
}

/// The next puzzle after `length` solved in a row. A streak starts a little below the player's
/// level, judged by `fair_rung` and their solved puzzles, and then gets harder.
int streak_puzzle(const Tutor& tutor, const Achievements& done, int rung, int length,
                  std::uint64_t seed);
int best_streak(const Achievements& done);

}  // namespace slidestop::session
