#pragma once

#include <cstdint>

namespace slidestop::cantstop {

/// The kind of play that a rival takes whenever it sees one, without a thought for the others.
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

  /// Without this, it fears a bust even while a free tower makes one unlikely.
  bool trusts_free_towers = true;

  /// It solves the whole turn as if it played alone, instead of going by a rule of thumb.
  bool solves_turns = false;
};

/// For every rung but the last, which is master's.
const PlayStyle& play_style_of(int rung);

}  // namespace slidestop::cantstop
