#include "session/challenges.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/random.hpp"
#include "base/text.hpp"

namespace slidestop::session {
namespace {

constexpr std::string_view streak_prefix = "streak-";

std::uint64_t daily_seed(std::string_view date) {
  std::string digits(date);
  std::erase(digits, '-');
  return Random(parse_number<std::uint64_t>(digits).value_or(0)).next();
}

int puzzle_count(const Tutor& tutor) { return static_cast<int>(tutor.puzzles().size()); }

/// From 0 for a beginner to 1 for a master.
double level_of(const Tutor& tutor, const Achievements& done, int rung) {
  double by_puzzles = 0;
  int solved = 0;
  for (int index = 0; index < puzzle_count(tutor); ++index) {
    if (!done.contains(puzzle_id(tutor.puzzles()[index]))) continue;
    by_puzzles += static_cast<double>(index) / puzzle_count(tutor);
    ++solved;
  }
  const double by_games = static_cast<double>(rung) / rival_count;
  return std::max(by_games, by_puzzles / std::max(solved, 1));
}

}  // namespace

std::string lesson_id(const Lesson& lesson) { return fmt::format("lesson-{}", lesson.id); }
std::string puzzle_id(const Puzzle& puzzle) { return "puzzle-" + puzzle.id; }
std::string daily_dice_id(std::string_view date) { return fmt::format("daily-dice-{}", date); }
std::string streak_id(int length) { return fmt::format("{}{}", streak_prefix, length); }
std::string day_id(std::string_view date) { return fmt::format("day-{}", date); }

std::string daily_puzzle_id(std::string_view date, Puzzle::Difficulty grade) {
  return fmt::format("daily-{}-{}", date, name_of(grade));
}

std::optional<int> next_lesson(const Tutor& tutor, const Achievements& done, int course) {
  for (int index = 0; index < std::ssize(tutor.lessons()); ++index) {
    const Lesson& lesson = tutor.lessons()[index];
    if (lesson.course == course && !done.contains(lesson_id(lesson))) return index;
  }
  return std::nullopt;
}

int next_puzzle(const Tutor& tutor, const Achievements& done, int from) {
  const int count = puzzle_count(tutor);
  for (int distance = 0; distance < count; ++distance) {
    const int index = (from + distance) % count;
    if (!done.contains(puzzle_id(tutor.puzzles()[index]))) return index;
  }
  return from < count ? from : 0;
}

int first_puzzle(const Tutor& tutor, Puzzle::Difficulty grade) {
  int index = 0;
  while (index < puzzle_count(tutor) && tutor.puzzles()[index].difficulty < grade) ++index;
  return index;
}

int daily_puzzle(const Tutor& tutor, std::string_view date, Puzzle::Difficulty grade) {
  int count = 0;
  for (const Puzzle& puzzle : tutor.puzzles()) count += puzzle.difficulty == grade ? 1 : 0;
  return first_puzzle(tutor, grade) +
         Random(daily_seed(date), static_cast<int>(grade)).below(count);
}

Record daily_game(Game game, std::string_view date, const Seat& person) {
  return {.history = History(*start_position(game, 1)),
          .seats = {person},
          .seed = daily_seed(date),
          .daily = std::string(date)};
}

int streak_puzzle(const Tutor& tutor, const Achievements& done, int rung, int length,
                  std::uint64_t seed) {
  const int count = puzzle_count(tutor);
  const int stride = std::max(1, count / 40);
  const int start = std::max(0, static_cast<int>((level_of(tutor, done, rung) - 0.1) * count));
  const int index = start + length * stride + Random(seed, length).below(stride);
  // Past the hardest puzzle, cycle through the hardest third.
  return index < count ? index : count - 1 - (index - count) % std::max(1, count / 3);
}

int best_streak(const Achievements& done) {
  int best = 0;
  for (const std::string& id : done.undated()) {
    if (!id.starts_with(streak_prefix)) continue;
    best = std::max(best, parse_number(id.substr(streak_prefix.size())).value_or(0));
  }
  return best;
}

}  // namespace slidestop::session
