#pragma once

#include <map>
#include <set>
#include <vector>

#include "engine/advice.hpp"
#include "rules/record.hpp"
#include "session/household.hpp"
#include "session/summary.hpp"

// One player's review results, for one game and summed over many.

namespace slidestop::session {

/// A loss that a player is likely to learn from, and that a chart marks.
inline bool is_slip(const Judgement& decision) { return decision.grade >= Grade::inaccuracy; }

/// Whether the loss exceeds the engine's margin of error. It may be less than a slip, but such
/// losses add up.
bool is_notable_loss(double loss, Scale scale);
bool is_notable_loss(const Judgement& decision, Scale scale);

/// One player's own choices in one game. Forced ones are left out.
struct Performance {
  int decisions = 0;
  int best = 0;
  int slips = 0;
  double lost = 0;
  /// The best choice that gained most for them. It points into the review, or is null.
  const Judgement* finest = nullptr;
};

Performance performance_of(const Review& review, int player);

struct OwnGame {
  std::string path;
  int player = 0;
};

/// The saved games that a person's habits are drawn from, oldest first: their last hundred against
/// others, and their last hundred solo.
std::vector<OwnGame> games_for_habits(std::vector<Summary> saved, Game game, const Profile& person);

/// A position that a player got wrong.
struct MissedPosition {
  Position position;
  std::vector<Seat> seats;
  Judgement judgement;
  int game = 0;  ///< Among the games that were added, from 1.
  int turn = 0;  ///< From 1.
};

/// What one decision shows of a player's habits.
struct HabitEvidence {
  std::vector<HabitSet> offered{};               ///< For each choice but the best.
  std::optional<HabitSet> taken = std::nullopt;  ///< Nothing if the choice was sound.
  double notable_loss = 0;
  bool is_roll_or_stop = false;
};

struct FoundHabit {
  Habit habit;
  int times = 0;    ///< With a notable loss. A decision counts for only one habit.
  int chances = 0;  ///< The decisions in which it could have happened.
  double lost = 0;
};

struct SlipTotal {
  int count = 0;  ///< Only slips, as in a review. `lost` has the smaller losses too.
  double lost = 0;
};

/// Losses on one scale. Solo games are measured in turns, not winning chances, so they get a
/// separate `Habits`.
struct Habits {
  Scale scale = Scale::chance;
  std::vector<double> lost_by_game{};  ///< Oldest first.
  std::map<Slip, SlipTotal> by_kind{};
  std::vector<MissedPosition> worst{};  ///< At most ten, the costliest first.
  std::vector<HabitEvidence> evidence{};
  /// A game with real dice that is played on from a replay shares its first decisions with another.
  std::set<std::uint64_t> real_dice_decisions{};
  int estimated_games = 0;
  int ungraded_climbs = 0;  ///< Whose dice were not noted.

  int games() const { return static_cast<int>(lost_by_game.size()); }
  double loss_per_game(Slip kind) const;
  double loss_per_game() const;

  /// The mean loss of the older half of the games, and of the newer. Needs at least two games.
  std::pair<double, double> trend() const;

  /// Whether the two halves differ by more than chance would make them.
  bool has_clear_trend() const;

  int slips(Slip kind) const;

  /// The first game sets the scale.
  void add(const Tutor& tutor, const Record& record, const Review& review, int player);
};

/// At most five habits that the evidence bears out, the costliest first.
std::vector<FoundHabit> find_habits(const Habits& habits, const Tutor& tutor);

}  // namespace slidestop::session
