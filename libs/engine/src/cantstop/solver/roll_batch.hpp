#pragma once

#include <array>
#include <span>

#include "grid.hpp"
#include "simd.hpp"

namespace slidestop::cantstop {

/// What the solver knows so far: `gains` is filled in for every point that a roll can lead to.
struct SolvedTables {
  const TowerPaths& paths;
  std::span<const Grid> grids;  ///< By set of tracks.
  std::span<const float> gains;
};

/// Averages the best play's gain over all rolls, for up to eight independent points of a turn at
/// once. Each point's plays are tabulated by track, so that every SIMD lane then does the same
/// work.
class RollBatch {
 public:
  RollBatch();

  [[nodiscard]] bool full() const { return size_ == lane_count; }
  void add(const SolvedTables& tables, const Climb& climb);
  /// The gain from rolling at each point, in the order added. Empties the batch.
  Lanes take_gains(Simd simd);

 private:
  template <class Floats>
  void clear();
  template <class Floats>
  Floats average_gains(std::size_t lane);
  void add_own_steps(const SolvedTables& tables, const Climb& climb);
  template <std::size_t Towers>
  void add_new_tower(const SolvedTables& tables, Climb climb);
  void add_two_new_towers(const SolvedTables& tables, const Climb& climb);

  /// The gain from one step on a track; 0 if that cannot be played.
  alignas(32) std::array<Lanes, track_count> one_{};
  /// The gain from a step on each of two tracks, in either order; else negative.
  alignas(32) std::array<std::array<Lanes, track_count>, track_count> both_{};
  std::size_t size_ = 0;
};

}  // namespace slidestop::cantstop
