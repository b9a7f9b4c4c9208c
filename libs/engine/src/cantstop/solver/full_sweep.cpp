#include "full_sweep.hpp"

#include <algorithm>
#include <vector>

namespace slidestop::cantstop {
namespace {

using ClassCounts = std::array<std::uint16_t, FullSweep::class_codes>;

/// The class in which the towers may take `a`, `b` or `c` steps, but no two may move together.
constexpr std::size_t apart_class(std::size_t a, std::size_t b, std::size_t c) {
  return 9 * a + 3 * b + c;
}

/// The class in which two towers may step together, or else the `third` may take `steps`.
constexpr std::size_t together_class(std::size_t third, std::size_t steps) {
  return 27 + 3 * third + steps;
}

std::size_t class_of(const DistinctRoll& roll, const std::array<std::size_t, most_towers>& tracks) {
  std::array<std::size_t, most_towers> steps{};
  std::size_t third = most_towers;
  for (const auto [low, high] : roll.pairings) {
    std::size_t moved = 0;
    std::size_t unmoved = 0;
    for (std::size_t axis = 0; axis < most_towers; ++axis) {
      const std::size_t count = (low == tracks[axis] ? 1U : 0U) + (high == tracks[axis] ? 1U : 0U);
      steps[axis] = std::max(steps[axis], count);
      if (count > 0) ++moved;
      if (count == 0) unmoved = axis;
    }
    if (moved == 2) third = unmoved;
  }
  return third < most_towers ? together_class(third, steps[third])
                             : apart_class(steps[0], steps[1], steps[2]);
}

/// How many of the 1,296 rolls fall in each class.
const ClassCounts& class_counts(const Axes& axes) {
  constexpr std::size_t n = track_count;
  static const std::vector<ClassCounts> table = [] {
    std::vector<ClassCounts> counts(n * n * n);
    for (std::size_t set = 0; set < counts.size(); ++set) {
      for (const DistinctRoll& roll : distinct_rolls) {
        std::uint16_t& count = counts[set][class_of(roll, {set / n / n, set / n % n, set % n})];
        count = static_cast<std::uint16_t>(count + roll.permutations);
      }
    }
    return counts;
  }();
  return table[(axes[0] * n + axes[1]) * n + axes[2]];
}

}  // namespace

FullSweep::FullSweep(std::span<const Axes> sets, const TowerPaths& paths, std::size_t origin)
    : origin_(origin) {
  for (std::size_t lane = 0; lane < sets.size(); ++lane) {
    const ClassCounts& counts = class_counts(sets[lane]);
    for (std::size_t code = 0; code < class_codes; ++code) {
      chances_[code][lane] = static_cast<float>(counts[code]) * (1.0F / possible_rolls);
    }
    for (std::size_t axis = 0; axis < most_towers; ++axis) {
      extent_[axis] = std::max(extent_[axis], paths.step_count(sets[lane][axis]));
    }
  }
  stride_ = {lane_count * extent_[2] * extent_[1], lane_count * extent_[2], lane_count};
}

Grid FullSweep::grid(std::size_t lane, const Axes& axes) const {
  Grid grid{static_cast<std::uint32_t>(origin_ + lane)};
  for (std::size_t axis = 0; axis < most_towers; ++axis) {
    grid.stride[axes[axis]] = static_cast<std::uint16_t>(stride_[axis]);
  }
  return grid;
}

// No gain is below 0, that of a bust, so 0 also stands for a play that is not allowed.
template <class Floats>
SIMD_KERNEL inline Floats FullSweep::roll_gain(std::size_t lane, const float* gain,
                                               const Left& left) const {
  const auto gain_back = [&](std::size_t cells) SIMD_KERNEL {
    return cells == 0 ? Floats{} : load<Floats>(gain - cells);
  };
  const auto back = [&](std::size_t axis, std::size_t steps)
                        SIMD_KERNEL { return std::min(left[axis], steps) * stride_[axis]; };
  const Floats a = gain_back(back(0, 1));
  const Floats aa = gain_back(back(0, 2));
  const Floats b = gain_back(back(1, 1));
  const Floats bb = gain_back(back(1, 2));
  const Floats c = gain_back(back(2, 1));
  const Floats cc = gain_back(back(2, 2));

  const auto chance = [&](std::size_t code)
                          SIMD_KERNEL { return load<Floats>(&chances_[code][lane]); };
  const auto or_last = [&](Floats best, std::size_t a_steps, std::size_t b_steps) SIMD_KERNEL {
    const std::size_t code = apart_class(a_steps, b_steps, 0);
    return chance(code) * best + chance(code + 1) * larger(best, c);
  };
  const auto together = [&](std::size_t third, Floats one, Floats two) SIMD_KERNEL {
    const Floats both = gain_back(back((third + 1) % 3, 1) + back((third + 2) % 3, 1));
    const std::size_t code = together_class(third, 0);
    return chance(code) * both + chance(code + 1) * larger(both, one) +
           chance(code + 2) * larger(both, two);
  };
  const Floats a_or_b = larger(a, b);

  // The brackets keep the chains of additions short.
  const Floats no_doubles = (chance(apart_class(0, 0, 1)) * c + or_last(a, 1, 0)) +
                            (or_last(b, 0, 1) + or_last(a_or_b, 1, 1));
  const Floats first_doubles = (or_last(aa, 2, 0) + or_last(larger(aa, b), 2, 1)) +
                               (or_last(bb, 0, 2) + or_last(larger(a, bb), 1, 2));
  const Floats last_doubles =
      (chance(apart_class(0, 0, 2)) * cc + chance(apart_class(1, 0, 2)) * larger(a, cc)) +
      (chance(apart_class(0, 1, 2)) * larger(b, cc) +
       chance(apart_class(1, 1, 2)) * larger(a_or_b, cc));
  const Floats pairs = together(0, a, aa) + together(1, b, bb) + together(2, c, cc);
  return (last_doubles + pairs) + (no_doubles + first_doubles);
}

void FullSweep::run(Simd simd, std::span<const float> stops, float bust,
                    std::span<float> gains) const {
  run_with(simd, [&]<class Code>(Code) SIMD_KERNEL {
    using Floats = typename Code::Floats;
    const FullSweep sweep = *this;  // A copy, which the stores below cannot alias.
    const float* stop = &stops[origin_];
    float* gain = &gains[origin_];
    const auto busts = broadcast<Floats>(bust);
    for (std::size_t a = 0; a < sweep.extent_[0]; ++a) {
      for (std::size_t b = 0; b < sweep.extent_[1]; ++b) {
        for (std::size_t c = 0; c < sweep.extent_[2]; ++c) {
          SIMD_UNROLL
          for (std::size_t lane = 0; lane < lane_count; lane += lanes_in<Floats>) {
            const auto rolling = sweep.roll_gain<Floats>(lane, gain + lane, {a, b, c});
            store(gain + lane, larger(load<Floats>(stop + lane) - busts, rolling));
          }
          stop += lane_count;
          gain += lane_count;
        }
      }
    }
  });
}

}  // namespace slidestop::cantstop
