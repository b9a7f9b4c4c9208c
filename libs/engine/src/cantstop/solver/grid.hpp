#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "tower_paths.hpp"

namespace slidestop::cantstop {

/// The solver works on this many points or grids at once: one vector of AVX2, or two of the others.
/// Each lane gets the same IEEE operations in the same order on every processor (the build forbids
/// fused multiply-adds), so results are bit-identical.
inline constexpr std::size_t lane_count = 8;
using Lanes = std::array<float, lane_count>;

/// Maps the points of a turn, for one set of tower tracks, to cells in the solver's tables.
struct Grid {
  std::uint32_t origin = 0;
  /// The cells between consecutive steps on each track; 0 for a track outside the set.
  std::array<std::uint16_t, track_count> stride{};

  /// Any track of the set that has no tower in `climb` counts as being at its top.
  [[nodiscard]] std::size_t cell(const Climb& climb) const {
    std::size_t cell = origin;
    for (const auto [track, left] : climb.towers) cell += std::size_t{stride[track]} * left;
    return cell;
  }
};

/// Up to three tracks, the one with the most steps last.
using Axes = SmallList<std::uint8_t, most_towers>;

}  // namespace slidestop::cantstop
