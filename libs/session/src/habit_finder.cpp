// Decides which of a game's known habits a player has.

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

#include "session/habits.hpp"

namespace slidestop::session {
namespace {

constexpr std::size_t most_habits = 5;
constexpr int fewest_times = 5;

/// In standard errors. A game has about ten preferences, so a lower bar would pass one by chance.
constexpr double least_significance = 3.5;

/// How many standard errors more often the player took poor choices of that kind than other poor
/// choices. Choices that a preference in `explained` accounts for are left out.
double significance_of(std::span<const HabitEvidence> evidence, std::size_t habit,
                       HabitSet explained) {
  std::array<double, 2> offered{};
  std::array<double, 2> taken{};
  const auto count = [&](HabitSet choice, std::array<double, 2>& counts) {
    if ((choice & explained).none()) ++counts.at(choice[habit] ? 1 : 0);
  };
  for (const HabitEvidence& decision : evidence) {
    if (decision.is_roll_or_stop) continue;
    // With an explained choice on offer, passing over the others says nothing about them.
    if (decision.taken && (*decision.taken & explained).any()) continue;
    for (const HabitSet choice : decision.offered) count(choice, offered);
    if (decision.taken) count(*decision.taken, taken);
  }
  if (offered[0] == 0 || offered[1] == 0) return 0;
  const double rate = (taken[0] + taken[1]) / (offered[0] + offered[1]);
  const double variance = rate * (1 - rate) * (1 / offered[0] + 1 / offered[1]);
  return variance > 0 ? (taken[1] / offered[1] - taken[0] / offered[0]) / std::sqrt(variance) : 0;
}

/// The player's preferences, the clearest first. One that only goes along with a clearer one, as
/// long pushes go with the middle slots, is not among them.
std::vector<std::size_t> preferences_in(std::span<const HabitEvidence> evidence,
                                        std::span<const Habit> known) {
  std::vector<std::size_t> found;
  for (HabitSet explained;; explained.set(found.back())) {
    std::optional<std::size_t> clearest;
    double highest = least_significance;
    for (std::size_t habit = 0; habit < known.size(); ++habit) {
      if (known[habit].kind != Habit::Kind::preference) continue;
      const double significance = significance_of(evidence, habit, explained);
      if (significance < highest) continue;
      clearest = habit;
      highest = significance;
    }
    if (!clearest) return found;
    found.push_back(*clearest);
  }
}

/// Leaves out the losses that a habit in `named` has already.
FoundHabit tally_of(std::span<const HabitEvidence> evidence, const Habit& habit, std::size_t bit,
                    HabitSet named) {
  FoundHabit tally{habit};
  for (const HabitEvidence& decision : evidence) {
    if (std::ranges::any_of(decision.offered,
                            [&](const HabitSet& choice) { return choice.test(bit); }))
      ++tally.chances;
    const HabitSet taken = decision.taken.value_or(HabitSet());
    if (decision.notable_loss == 0 || !taken[bit] || (taken & named).any()) continue;
    ++tally.times;
    tally.lost += decision.notable_loss;
  }
  return tally;
}

}  // namespace

std::vector<FoundHabit> find_habits(const Habits& habits, const Tutor& tutor) {
  const std::span<const Habit> known = tutor.known_habits();
  std::vector<std::size_t> candidates;
  for (std::size_t habit = 0; habit < known.size(); ++habit) {
    if (known[habit].kind == Habit::Kind::lapse) candidates.push_back(habit);
  }
  for (const std::size_t habit : preferences_in(habits.evidence, known))
    candidates.push_back(habit);

  std::vector<FoundHabit> found;
  HabitSet named;
  for (const std::size_t bit : candidates) {
    const FoundHabit tally = tally_of(habits.evidence, known[bit], bit, named);
    if (tally.times < fewest_times || !is_notable_loss(tally.lost / habits.games(), habits.scale))
      continue;
    found.push_back(tally);
    named.set(bit);
  }
  std::ranges::stable_sort(found, std::greater{}, &FoundHabit::lost);
  while (found.size() > most_habits) found.pop_back();
  return found;
}

}  // namespace slidestop::session
