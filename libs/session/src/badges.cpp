#include "session/badges.hpp"

#include <algorithm>

#include "session/challenges.hpp"

namespace slidestop::session {
namespace {

struct Count {
  int have = 0;
  int need = 1;
};

/// The course's lessons in this game, unless more of them are done in another.
Count furthest_course(const Count& other, const PlayerProgress& progress, int course) {
  Count own{0, 0};
  for (const Lesson& lesson : progress.tutor.lessons()) {
    if (lesson.course != course) continue;
    ++own.need;
    if (progress.done.contains(lesson_id(lesson))) ++own.have;
  }
  return own.need > 0 && own.have * other.need >= other.have * own.need ? own : other;
}

/// The figures that badges depend on, summed over all the games.
struct Totals {
  int played = 0;
  int won = 0;
  int games_won_in = 0;
  int best_run = 0;
  int people_met = 0;
  int highest_beaten = -1;
  int most_stars = 0;
  int puzzles = 0;
  int puzzle_run = 0;
  Count first_course;
  Count second_course;
  bool whole_day = false;
};

bool solved_a_whole_day(const Achievements& done) {
  const auto days_of = [&](Puzzle::Difficulty grade) {
    return done.days_of(daily_puzzle_id(any_day, grade));
  };
  const DaySet easy = days_of(Puzzle::Difficulty::easy);
  const DaySet medium = days_of(Puzzle::Difficulty::medium);
  const DaySet hard = days_of(Puzzle::Difficulty::hard);
  for (const auto& [first, last] : hard.runs()) {
    for (Day day = first; day <= last; day += std::chrono::days(1)) {
      if (easy.contains(day) && medium.contains(day)) return true;
    }
  }
  return false;
}

void add(const PlayerProgress& progress, Totals& totals) {
  const auto& [tutor, career, done] = progress;
  totals.played += career.tally.played;
  totals.won += career.tally.won;
  if (career.tally.won > 0) ++totals.games_won_in;
  totals.best_run = std::max(totals.best_run, career.best_streak);
  for (const HeadToHead& met : career.opponents)
    totals.people_met += met.opponent.is_person() ? 1 : 0;
  for (int rung = 0; rung < rival_count; ++rung) {
    if (career.stars.at(rung).won) totals.highest_beaten = std::max(totals.highest_beaten, rung);
    totals.most_stars = std::max(totals.most_stars, career.stars.at(rung).count());
  }
  for (const std::string& id : done.undated()) totals.puzzles += id.starts_with("puzzle-") ? 1 : 0;
  totals.puzzle_run = std::max(totals.puzzle_run, best_streak(done));
  totals.first_course = furthest_course(totals.first_course, progress, 1);
  totals.second_course = furthest_course(totals.second_course, progress, 2);
  totals.whole_day = totals.whole_day || solved_a_whole_day(done);
}

}  // namespace

int days_played(std::span<const PlayerProgress> games) {
  DaySet days;
  for (const PlayerProgress& progress : games) {
    days.merge(progress.career.days);
    days.merge(progress.done.days_of(day_id(any_day)));
  }
  return days.size();
}

std::vector<Badge> badges_for(std::span<const PlayerProgress> games) {
  Totals all;
  for (const PlayerProgress& progress : games) add(progress, all);
  const auto once = [](bool is_done) { return is_done ? 1 : 0; };
  std::vector<Badge> badges{
      {phrase("Good pupil"), phrase("Finish the first lessons of a game."), "book",
       all.first_course.have, all.first_course.need},
      {phrase("Deep thinker"), phrase("Finish the harder lessons of a game."), "bulb",
       all.second_course.have, all.second_course.need},
      {phrase("First win"), phrase("Win a game."), "cup", all.won},
      {phrase("Good company"), phrase("Finish a game with another person."), "friends",
       all.people_met},
      {phrase("All-rounder"), phrase("Win at two different games."), "die", all.games_won_in, 2},
      {phrase("Hat trick"), phrase("Win three games in a row."), "hat", all.best_run, 3},
      {phrase("Three stars"), phrase("Earn all three stars of a rival."), "stars", all.most_stars,
       3},
      {phrase("Half way up"), phrase("Beat the fifth rival, or a stronger one."), "ladder",
       all.highest_beaten + 1, rival_count / 2},
      {phrase("Top of the ladder"), phrase("Beat the last rival."), "crown", all.highest_beaten + 1,
       rival_count},
      {phrase("Puzzler"), phrase("Solve 10 puzzles."), "jigsaw", all.puzzles, 10},
      {phrase("On a roll"), phrase("Solve 5 puzzles in one streak."), "flame", all.puzzle_run, 5},
      {phrase("A good day"), phrase("Solve all three puzzles of a day."), "sun",
       once(all.whole_day)},
      {phrase("Old friend"), phrase("Play on any 7 days."), "heart", days_played(games), 7},
      {phrase("Old hand"), phrase("Finish 50 games, won or lost."), "hourglass", all.played, 50}};
  for (const PlayerProgress& progress : games) {
    unsigned bit = 1;
    for (const auto& [name, how, picture] : progress.tutor.feats()) {
      badges.push_back({name, how, picture, once((progress.career.feats & bit) != 0)});
      bit <<= 1;
    }
  }
  return badges;
}

const Badge* next_badge(std::span<const Badge> badges) {
  const Badge* nearest = nullptr;
  for (const Badge& badge : badges) {
    if (badge.is_earned()) continue;
    if (nearest == nullptr || badge.have * nearest->need > nearest->have * badge.need)
      nearest = &badge;
  }
  return nearest;
}

}  // namespace slidestop::session
