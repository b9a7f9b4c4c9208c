#pragma once

#include <array>
#include <span>

#include "cantstop/network/network.hpp"
#include "grid.hpp"
#include "tower_paths.hpp"

namespace slidestop::cantstop {

/// Evaluates the network at every position where one turn can stop. The positions differ in at most
/// three tracks, so each square's change to the hidden layer is precomputed, and a position costs
/// one pass over the layer.
class StopScorer {
 public:
  void start(const Situation& situation, const TowerPaths& paths, const Network& network);

  /// Writes the score of stopping at each cell of `grid`.
  void score(Simd simd, const Axes& axes, const Grid& grid, std::span<float> scores) const;

 private:
  /// The change that a tower on each square of a track makes, as thresholds (see Units).
  struct Changes {
    std::array<Units, longest_track - 1> below_top;
    /// By the turn's number of other captures, because a capture also changes the columns needed.
    std::array<Units, most_towers> top;

    [[nodiscard]] const Units& at(std::size_t left, std::size_t other_captures) const {
      return left == 0 ? top[other_captures] : below_top[left - 1];
    }
  };
  /// The state after placing the towers of the outer axes.
  struct Partial {
    const Units& sums;
    std::size_t cell, captures;
    bool blocked;
  };
  template <class Code>
  class Output;

  void start_track(const Situation& situation, const Network& network, std::size_t track);
  template <std::size_t Axis, class Code>
  void score_from(const Axes& axes, const Grid& grid, const Partial& partial,
                  Output<Code>& output) const;

  Units base_sums_{};
  std::array<Changes, track_count> changes_{};
  TowerPaths paths_;
  ScoreScale scale_{};
  std::size_t needed_ = 0;
};

}  // namespace slidestop::cantstop
