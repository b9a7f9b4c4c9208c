#include "stop_scorer.hpp"

#include "cantstop/network/squares.hpp"

namespace slidestop::cantstop {

void StopScorer::start(const Situation& situation, const Ladders& ladders, const Network& network) {
  ladders_ = ladders;
  scale_ = ScoreScale::of(situation);
  needed_ = situation.needed[situation.mover];
  unmoved_ = Units::all_zero();
  network.add(Features(situation.seats).of(situation.after_turn({}), situation.mover), unmoved_);
  for (std::size_t track = 0; track < track_count; ++track) {
    if (ladders.rungs(track) > 0) start_track(situation, network, track);
  }
}

void StopScorer::start_track(const Situation& situation, const Network& network,
                             std::size_t track) {
  const Features features(situation.seats);
  const auto facts_at = [&](std::size_t square) {
    Features::Rows rows;
    features.add_track(situation, situation.mover, track, square, rows);
    return rows;
  };
  const auto need_after = [&](std::size_t captures) {
    Features::Rows rows;
    if (captures < needed_) {
      rows.push_back(static_cast<std::uint16_t>(features.need(0, needed_ - captures)));
    }
    return rows;
  };

  Units before = Units::all_zero();
  network.add(facts_at(situation.markers[situation.mover][track]), before);
  Changes& changes = changes_[track];
  for (std::size_t left = 1; left < ladders_.rungs(track); ++left) {
    changes.below_top[left - 1] = before;
    network.subtract(facts_at(ladders_.square(track, left)), changes.below_top[left - 1]);
  }
  network.subtract(facts_at(track_length(track)), before);
  for (std::size_t captures = 0; captures < most_towers; ++captures) {
    changes.top[captures] = before;
    network.add(need_after(captures), changes.top[captures]);
    network.subtract(need_after(captures + 1), changes.top[captures]);
  }
}

// Positions wait here until eight can be finished together.
template <class Code>
class StopScorer::Output {
 public:
  Output(ScoreScale scale, float* scores) : scale_(scale), scores_(scores) {}

  void set(std::size_t cell, float score) { scores_[cell] = score; }

  void estimate(std::size_t cell, const Units& sums, const Units& change) {
    sum_squares(Code{}, sums, change, squares_[waiting_]);
    cells_[waiting_] = static_cast<std::uint32_t>(cell);
    if (++waiting_ == lane_count) flush();
  }

  void flush() {
    const Lanes estimates = scale_.estimates(add_up(Code{}, squares_));
    for (std::size_t lane = 0; lane < waiting_; ++lane) {
      scores_[cells_[lane]] = estimates.values[lane];
    }
    waiting_ = 0;
  }

 private:
  std::array<Squares, lane_count> squares_{};
  std::array<std::uint32_t, lane_count> cells_{};
  std::size_t waiting_ = 0;
  ScoreScale scale_;
  float* scores_;
};

template <std::size_t Axis, class Code>
void StopScorer::score_from(const Axes& axes, const Grid& grid, const Partial& partial,
                            Output<Code>& output) const {
  const std::size_t track = axes[axes.size() - Axis];
  const std::size_t rungs = ladders_.rungs(track);
  const std::size_t stride = grid.stride[track];
  for (std::size_t left = 0; left < rungs; ++left) {
    const Units& change = changes_[track].at(left, partial.captures);
    const std::size_t cell = partial.cell + left * stride;
    const std::size_t captures = partial.captures + (left == 0 ? 1 : 0);
    const bool blocked = partial.blocked || ladders_.blocked(track, left);
    if constexpr (Axis > 1) {
      const Units sums = add_threshold(partial.sums, change);
      score_from<Axis - 1>(axes, grid, {sums, cell, captures, blocked}, output);
    } else if (blocked || captures >= needed_) {
      output.set(cell, blocked ? scale_.worthless : scale_.won);
    } else {
      output.estimate(cell, partial.sums, change);
    }
  }
}

void StopScorer::score(Simd simd, const Axes& axes, const Grid& grid,
                       std::span<float> scores) const {
  run_with(simd, [&]<class Code>(Code /*code*/) {
    Output<Code> output(scale_, scores.data());
    const Partial nothing{unmoved_, grid.origin, 0, false};
    switch (axes.size()) {
      case 1: score_from<1>(axes, grid, nothing, output); break;
      case 2: score_from<2>(axes, grid, nothing, output); break;
      case 3: score_from<3>(axes, grid, nothing, output); break;
      default: output.set(grid.origin, scale_.worthless);  // A turn always starts with a roll.
    }
    output.flush();
  });
}

}  // namespace slidestop::cantstop
