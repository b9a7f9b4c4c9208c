#pragma once

#include <cstdint>
#include <optional>

#include "what_if.hpp"

namespace slidestop::cantstop {

/// Where one play of a roll leads.
struct PlayResult {
  PlayResult(const Turn& turn, Play chosen);

  /// The part of its track that is below the tower there.
  [[nodiscard]] double height(std::size_t track) const;

  Play play;
  Climb climb;
  Heights towers;
  double share = 0;      ///< The columns climbed: a step is a third of column 2.
  std::size_t furthest;  ///< Of the tracks that it climbs, the one with the greatest height.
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
  double explained_gap = 0;  ///< How much of the gap goes when this one thing is changed.
};

/// Takes away each of the better play's advantages in turn, and asks the solver again. Gives the
/// one without which most of the gap goes, or nothing if none matters enough.
std::optional<Difference> main_difference(const PlayResult& better, const PlayResult& worse,
                                          WhatIf& what_if);

}  // namespace slidestop::cantstop
