#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "cantstop/network/network.hpp"
#include "cantstop/situation.hpp"

namespace slidestop::cantstop {

/// A position between turns, and what the network should say it is worth to one seat.
struct Sample {
  Situation situation;
  std::size_t seat;
  float value;
};

/// A network in floating point, fitted to samples by Adam with weight decay.
///
/// Each feature's row is learned as a difference from the row of a similar feature, its parent: the
/// square below, or the same square of the previous opponent. So rare features start from what is
/// known of common ones.
class Learner {
 public:
  /// Starts from `weights`, or at random if there are none.
  Learner(std::size_t seats, std::span<const std::int16_t> weights, Random& random);

  /// Takes `steps` optimiser steps, each on a batch drawn from `samples`.
  void train(std::span<const Sample> samples, int steps, float rate, Random& random);

  /// Reinitialises each unit that has hardly been active since the last call. A dead unit gets no
  /// gradient, and without this most units of a four-player network die.
  void reset_dead_units(Random& random);

  /// A moving average over the recent steps, which is smoother than any one of them.
  [[nodiscard]] std::vector<std::int16_t> weights() const;

 private:
  struct alignas(64) Row : std::array<float, unit_count> {};

  void add_gradient(const Situation& situation, std::size_t seat, float target);
  void step(float rate);
  void sum_differences();

  Row activity_{};  ///< In how many of the recent samples each unit was active.
  Features features_;
  std::vector<std::size_t> parents_;  ///< Earlier rows; a row with no parent names itself.
  std::vector<Row> differences_;
  std::vector<Row> rows_;
  std::vector<Row> average_;
  std::vector<Row> gradient_;
  std::vector<Row> momentum_;
  std::vector<Row> variance_;
  int steps_ = 0;
  float recent_samples_ = 0;
};

}  // namespace slidestop::cantstop
