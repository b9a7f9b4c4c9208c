#include "app/text/habits.hpp"

#include "app/text/advice.hpp"

namespace slidestop::app {

std::vector<Phrase> describe_habits(std::span<const session::FoundHabit> found,
                                    const session::Habits& habits) {
  if (found.empty()) return {phrase("No habit stands out in these games.")};
  std::vector<Phrase> paragraphs;
  for (const auto& [habit, times, chances, lost] : found) {
    const Phrase cost = amount(lost / habits.games(), habits.scale);
    paragraphs.push_back(habit.name +
                         phrase("How often: {times} of {chances} chances. Cost per game: {amount}.",
                                {{"times", times}, {"chances", chances}, {"amount", cost}}) +
                         habit.advice);
  }
  return paragraphs;
}

Phrase describe_basis(const session::Habits& habits) {
  Phrase text = habits.estimated_games > 0 ? phrase("The costs are the coach's estimates.")
                                           : phrase("The costs are exact, from the solved table.");
  if (habits.ungraded_climbs == 0) return text;
  return text + phrase("Pairings not graded, since their dice were not noted: {number}.",
                       {{"number", habits.ungraded_climbs}});
}

Phrase describe_trend(const session::Habits& habits) {
  if (!habits.has_clear_trend()) return phrase("There is no clear trend yet.");
  const auto [older, newer] = habits.trend();
  return phrase("In your older games it was {older}, and in your newer ones {newer}.",
                {{"older", amount(older, habits.scale)}, {"newer", amount(newer, habits.scale)}});
}

}  // namespace slidestop::app
