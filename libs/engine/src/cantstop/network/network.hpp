#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

#include "cantstop/situation.hpp"
#include "features.hpp"
#include "simd.hpp"
#include "units.hpp"

namespace slidestop::cantstop {

/// What a position is worth to each seat: its chance of winning or, in a solo game, minus the
/// number of turns still to start. More is always better.
using Values = std::array<float, most_seats>;

/// The logistic function 1 / (1 + e^-x), with e^-x approximated by (1 - x/256)^256, because
/// std::exp differs between machines. The networks are trained on this same approximation.
/// It takes a float or a vector of them.
template <class Floats>
SIMD_KERNEL inline Floats chance_from_score(Floats score) {
  Floats power = 1 - score * (1.0F / 256);
  SIMD_UNROLL
  for (int squarings = 0; squarings < 8; ++squarings) power = power * power;
  return 1 / (1 + power);
}

/// The range of a network's output: log-odds, or minus the turns left in a solo game. Estimates are
/// clamped strictly between `forbidden` and `won`, so a certain win beats any estimate.
struct ScoreScale {
  float forbidden, lowest, highest, won;

  static ScoreScale of(const Situation& situation) {
    return situation.solo() ? ScoreScale{-100, -60, -1, 0} : ScoreScale{-20, -11, 11, 20};
  }
  template <class Code>
  [[nodiscard]] SIMD_KERNEL typename Code::Floats estimates(typename Code::Ints outputs) const;
};

/// A view of trained weights that evaluate a position between turns. The network has one hidden
/// layer and is quantised to integers, so incremental updates in any order give exactly the same
/// sums.
class Network {
 public:
  static constexpr float weight_scale = 1024;
  static constexpr float output_scale = 1.0F / 16;

  /// `weights` has a row of `unit_count` for each of the features, and must outlive the view.
  explicit Network(std::span<const std::int16_t> weights) : weights_(weights) {}

  bool operator==(const Network& other) const { return weights_.data() == other.weights_.data(); }

  void add(const Features::Rows& rows, Units& sums) const;
  void subtract(const Features::Rows& rows, Units& sums) const;

  /// The raw output (see ScoreScale). The game must be unfinished.
  [[nodiscard]] float score_for(const Situation& situation, std::size_t seat) const;
  /// What the position is worth to one seat (see Values).
  [[nodiscard]] float value_for(const Situation& situation, std::size_t seat) const;
  /// The same for the player whose turn has just ended.
  [[nodiscard]] float value_after_turn(const Situation& situation) const;
  /// The same for every seat. The others share what that player leaves, so chances add up to 1.
  [[nodiscard]] Values values(const Situation& situation) const;

 private:
  std::span<const std::int16_t> weights_;
};

template <class Code>
SIMD_KERNEL inline typename Code::Floats ScoreScale::estimates(typename Code::Ints outputs) const {
  using Floats = typename Code::Floats;
  constexpr float unit = Network::output_scale / Network::weight_scale / Network::weight_scale;
  const Floats scores = __builtin_convertvector(outputs, Floats) * unit;
  return smaller(larger(scores, broadcast<Floats>(lowest)), broadcast<Floats>(highest));
}

/// Gives `seat` this chance, and scales the other seats' so that all add up to 1.
void normalise_chances(Values& chances, std::size_t seats, std::size_t seat, float chance);

}  // namespace slidestop::cantstop
