#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "tower_paths.hpp"

namespace slidestop::cantstop {

/// Where the points of a turn with towers on one set of tracks lie in the solver's tables.
struct Grid {
  std::uint32_t origin = 0;
  /// How far apart the rungs of each track are; 0 for a track outside the set.
  std::array<std::uint16_t, track_count> stride{};

  /// Any track of the set that has no tower in `climb` counts as being at its top.
  [[nodiscard]] std::size_t cell(const Climb& climb) const {
    std::size_t cell = origin;
    for (const auto [track, left] : climb.towers) cell += std::size_t{stride[track]} * left;
    return cell;
  }
};

/// Up to three tracks, the one with most rungs last.
using Axes = SmallList<std::uint8_t, most_towers>;

}  // namespace slidestop::cantstop
