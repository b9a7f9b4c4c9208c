#pragma once

#include <array>

#include "cantstop/situation.hpp"
#include "rules/cantstop/state.hpp"
#include "tower_paths.hpp"

namespace slidestop::cantstop {

/// An unfinished game as the engine sees it: where the turn began, and how far it has got.
struct Turn {
  explicit Turn(const State& state);

  /// The play must be legal.
  [[nodiscard]] Climb after(Play play) const;
  /// The mover's square on a track: the tower's, or else the marker's.
  [[nodiscard]] int square(std::size_t track) const;

  /// Whether stopping there is allowed, and wins the game.
  [[nodiscard]] bool wins(const Climb& reached) const;

  Situation situation;
  TowerPaths paths;
  Climb climb;
  std::array<int, most_seats> player_in_seat{};
};

/// Whether the turn has not begun, so that rolling risks nothing.
bool is_first_roll(const State& state);

/// The columns of a play's steps: one or two.
SmallList<int, 2> columns_of(Play play);

}  // namespace slidestop::cantstop
