#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "grid.hpp"
#include "simd.hpp"

namespace slidestop::cantstop {

/// Solves the points of a turn at which all three towers are out, for eight sets of tracks at once,
/// one in each SIMD lane.
///
/// The three pairings of a roll have the same total, so a roll offers each tower exactly one of:
/// nothing, a step, two steps, or a step together with one other tower. The 126 distinct rolls
/// therefore fall into the same 28 classes for every set of tracks, and only the classes' chances
/// differ.
class FullSweep {
 public:
  /// Lays out a grid for each of up to eight sets, interleaved from cell `origin`.
  FullSweep(std::span<const Axes> sets, const TowerPaths& paths, std::size_t origin);

  [[nodiscard]] Grid grid(std::size_t lane, const Axes& axes) const;
  [[nodiscard]] std::size_t cells() const { return extent_[0] * stride_[0]; }

  /// Given the value of stopping at each cell, fills in each cell's gain over `bust`.
  void run(Simd simd, std::span<const float> stops, float bust, std::span<float> gains) const;

  static constexpr std::size_t class_codes = 36;

 private:
  using Left = std::array<std::size_t, most_towers>;
  template <class Floats>
  [[nodiscard]] Floats roll_gain(std::size_t lane, const float* gain, const Left& left) const;

  alignas(32) std::array<Lanes, class_codes> chances_{};
  std::array<std::size_t, most_towers> extent_{};
  std::array<std::size_t, most_towers> stride_{};
  std::size_t origin_;
};

}  // namespace slidestop::cantstop
