#pragma once

#include <cstdint>

namespace slidestop::cantstop {

/// The kind of play that a rival takes whenever it notices one, however good the others are.
enum class Preference : std::uint8_t {
  none,
  edges,   ///< Steps in columns 2 to 4 and 10 to 12.
  middle,  ///< Steps in columns 6 to 8.
  new_towers,
  shared_columns,  ///< Steps in columns where an opponent has a marker.
  empty_columns,   ///< Steps in columns where none has.
};

/// What makes one rival play differently from another. The defaults are those of a sensible player.
struct PlayStyle {
  /// The chance of noticing each way to play a roll, after the one that is seen first.
  double notice_chance = 1;

  /// How large the gain from another roll looks. Above 1 is greedy, and below 1 is timid.
  double risk_tolerance = 1;

  Preference preference = Preference::none;

  /// If false, the rival ignores free towers when it estimates the chance of a bust.
  bool trusts_free_towers = true;

  /// If true, the rival solves the turn as a solo game instead of using `Heuristic`.
  bool solves_turns = false;
};

/// For every rung but the last, which is master's.
const PlayStyle& play_style_of(int rung);

}  // namespace slidestop::cantstop
