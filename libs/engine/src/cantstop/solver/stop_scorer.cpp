#include "stop_scorer.hpp"

namespace slidestop::cantstop {

void StopScorer::start(const Situation& situation, const TowerPaths& paths,
                       const Network& network) {
  paths_ = paths;
  scale_ = ScoreScale::of(situation);
  needed_ = situation.needed[situation.mover];
  base_sums_ = Units::all_zero();
  network.add(Features(situation.seats).of(situation.after_turn({}), situation.mover), base_sums_);
  for (std::size_t track = 0; track < track_count; ++track) {
    if (paths.step_count(track) > 0) start_track(situation, network, track);
  }
}

void StopScorer::start_track(const Situation& situation, const Network& network,
                             std::size_t track) {
  const Features features(situation.seats);
  const auto rows_at = [&](std::size_t square) {
    Features::Rows rows;
    features.add_track(situation, situation.mover, track, square, rows);
    return rows;
  };
  const auto need_after = [&](std::size_t captures) {
    Features::Rows rows;
    if (captures < needed_) {
      rows.push_back(static_cast<std::uint16_t>(features.columns_needed(0, needed_ - captures)));
    }
    return rows;
  };

  Units before = Units::all_zero();
  network.add(rows_at(situation.markers[situation.mover][track]), before);
  Changes& changes = changes_[track];
  for (std::size_t left = 1; left < paths_.step_count(track); ++left) {
    changes.below_top[left - 1] = before;
    network.subtract(rows_at(paths_.square(track, left)), changes.below_top[left - 1]);
  }
  network.subtract(rows_at(track_length(track)), before);
  for (std::size_t captures = 0; captures < most_towers; ++captures) {
    changes.top[captures] = before;
    network.add(need_after(captures), changes.top[captures]);
    network.subtract(need_after(captures + 1), changes.top[captures]);
  }
}

// Buffers positions, so that a whole vector of outputs is summed at once.
template <class Code>
class StopScorer::Output {
 public:
  Output(ScoreScale scale, float* scores) : scale_(scale), scores_(scores) {}

  void set(std::size_t cell, float score) { scores_[cell] = score; }

  SIMD_KERNEL void estimate(std::size_t cell, const Units& sums, const Units& change) {
    parts_[waiting_] = sum_squares<Code>(sums, change);
    cells_[waiting_] = static_cast<std::uint32_t>(cell);
    if (++waiting_ == capacity) flush(capacity);
  }

  SIMD_KERNEL void finish() { flush(waiting_); }

 private:
  using Ints = typename Code::Ints;
  static constexpr std::size_t capacity = lanes_in<Ints>;

  /// Sums `Count` positions' parts, from `first` on, into a vector that keeps them in order.
  template <std::size_t Count>
  SIMD_KERNEL Ints add_up(std::size_t first) const {
    Ints sums = parts_[first];
    if constexpr (Count > 1) {
      Code::add_neighbours(sums, add_up<Count / 2>(first), add_up<Count / 2>(first + Count / 2));
    }
    return sums;
  }

  SIMD_KERNEL void flush(std::size_t count) {
    const auto estimates = scale_.estimates<Code>(add_up<capacity>(0));
    SIMD_UNROLL
    for (std::size_t lane = 0; lane < capacity; ++lane) {
      if (lane < count) scores_[cells_[lane]] = estimates[lane];
    }
    waiting_ = 0;
  }

  std::array<Ints, capacity> parts_{};
  std::array<std::uint32_t, capacity> cells_{};
  std::size_t waiting_ = 0;
  ScoreScale scale_;
  float* scores_;
};

template <std::size_t Axis, class Code>
SIMD_KERNEL inline void StopScorer::score_from(const Axes& axes, const Grid& grid,
                                               const Partial& partial, Output<Code>& output) const {
  const std::size_t track = axes[axes.size() - Axis];
  const std::size_t step_count = paths_.step_count(track);
  const std::size_t stride = grid.stride[track];
  for (std::size_t left = 0; left < step_count; ++left) {
    const Units& change = changes_[track].at(left, partial.captures);
    const std::size_t cell = partial.cell + left * stride;
    const std::size_t captures = partial.captures + (left == 0 ? 1 : 0);
    const bool blocked = partial.blocked || paths_.blocked(track, left);
    if constexpr (Axis > 1) {
      const Units sums = add_threshold<Code>(partial.sums, change);
      score_from<Axis - 1>(axes, grid, {sums, cell, captures, blocked}, output);
    } else if (blocked || captures >= needed_) {
      output.set(cell, blocked ? scale_.forbidden : scale_.won);
    } else {
      output.estimate(cell, partial.sums, change);
    }
  }
}

void StopScorer::score(Simd simd, const Axes& axes, const Grid& grid,
                       std::span<float> scores) const {
  run_with(simd, [&]<class Code>(Code) SIMD_KERNEL {
    Output<Code> output(scale_, scores.data());
    const Partial nothing{base_sums_, grid.origin, 0, false};
    switch (axes.size()) {
      case 1: score_from<1>(axes, grid, nothing, output); break;
      case 2: score_from<2>(axes, grid, nothing, output); break;
      case 3: score_from<3>(axes, grid, nothing, output); break;
      default: output.set(grid.origin, scale_.forbidden);  // A turn always starts with a roll.
    }
    output.finish();
  });
}

}  // namespace slidestop::cantstop
