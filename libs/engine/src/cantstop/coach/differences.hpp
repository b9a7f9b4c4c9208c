#pragma once

#include <cstdint>
#include <optional>

#include "what_if.hpp"

namespace slidestop::cantstop {

/// Where one play of a roll leads.
struct PlayResult {
  PlayResult(const Turn& turn, Play chosen);

  /// The fraction of the track that its tower has climbed.
  [[nodiscard]] double height(std::size_t track) const;

  Play play;
  Climb climb;
  Heights towers;
  double share = 0;      ///< The distance climbed, in columns: a step in column 2 is a third.
  std::size_t furthest;  ///< Of the tracks that the play climbs, the one with the greatest height.
};

/// One respect in which a play is better than another.
struct Difference {
  enum class Kind : std::uint8_t {
    win,
    top,
    may_stop,
    free_tower,
    odds,
    share,
    height,
    race,    ///< The better play climbs a track that an opponent wants.
    wasted,  ///< The worse play does.
  };
  Kind kind;
  std::size_t track = 0;     ///< For top, height, race and wasted.
  double explained_gap = 0;  ///< How much the gap in value shrinks without this difference.
};

/// An ablation: removes each of the better play's advantages in turn, and solves again. Returns the
/// advantage that explains most of the gap, or nothing if none explains enough.
std::optional<Difference> main_difference(const PlayResult& better, const PlayResult& worse,
                                          WhatIf& what_if);

}  // namespace slidestop::cantstop
