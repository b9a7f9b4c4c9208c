#pragma once

#include <map>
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
bool is_notable_loss(const Judgement& decision, Scale scale);

/// One player's own choices in one game. Forced ones are left out.
struct Performance {
  int decisions = 0;
  int best = 0;
  int slips = 0;
  double lost = 0;
  const Judgement* costliest = nullptr;  ///< This and `finest` point into the review, or are null.
  const Judgement* finest = nullptr;     ///< The best choice that gained most for them.
};

Performance performance_of(const Review& review, int player);

struct OwnGame {
  std::string path;
  int player = 0;
  bool is_solo = false;
};

/// The saved games that a person's habits are drawn from, oldest first: their last hundred against
/// others, and their last hundred solo.
std::vector<OwnGame> games_for_habits(std::vector<Summary> saved, Game game, const Profile& person);

/// A position that a player got wrong.
struct MissedPosition {
  Position position;
  std::vector<Seat> seats;
  Judgement judgement;
};

struct SlipTotal {
  int count = 0;
  double lost = 0;
};

/// Losses on one scale. Solo games are measured in turns, not winning chances, so they get a
/// separate `Habits`.
struct Habits {
  Scale scale = Scale::chance;
  std::vector<double> lost_by_game{};  ///< Oldest first.
  std::map<Slip, SlipTotal> by_kind{};
  std::vector<MissedPosition> worst{};  ///< At most ten, the costliest first.

  int games() const { return static_cast<int>(lost_by_game.size()); }
  double loss_per_game(Slip kind) const;
  double loss_per_game() const;

  /// The mean loss of the older half of the games, and of the newer. Needs at least two games.
  std::pair<double, double> trend() const;

  /// The review must use `scale`.
  void add(const Record& record, const Review& review, int player);
};

}  // namespace slidestop::session
