#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "what_if.hpp"

namespace slidestop::cantstop {

/// Where one play of a roll leads.
struct PlayResult {
  PlayResult(const Turn& turn, Play chosen);

  Play play;
  Climb climb;
  Heights towers;
  /// The tracks that the play climbs, the one where it gets highest first. Two plays of one roll
  /// never share a track.
  SmallList<std::size_t, 2> tracks;
  double share = 0;  ///< The distance climbed, in columns: a step in column 2 is a third.
};

/// One respect in which a play is better than another.
struct Difference {
  enum class Kind : std::uint8_t {
    win,
    top,
    may_stop,
    free_tower,
    tower_for_column,  ///< A free tower, whose worth is mostly that it can go on `track`.
    risk,
    share,
    height,
    room,    ///< The worse play's tower will soon be on a top, where no roll can move it.
    race,    ///< The better play climbs a track that an opponent wants.
    wasted,  ///< The worse play does.
  };
  Kind kind;
  double explained_gap = 0;     ///< How much the gap in value shrinks without this difference.
  std::size_t track = 0;        ///< For the kinds that are about one column.
  std::size_t worse_track = 0;  ///< For height: the worse play's track that it is compared with.
  double risk = 0;  ///< For risk: the chance of a bust after each play, once no tower is free.
  double worse_risk = 0;
};

/// An ablation: removes each of the better play's advantages in turn, and solves again. Returns the
/// advantage that explains most of the gap, and the next if it adds much. Returns none if together
/// they explain less than half.
std::vector<Difference> main_differences(const PlayResult& better, const PlayResult& worse,
                                         WhatIf& what_if);

}  // namespace slidestop::cantstop
