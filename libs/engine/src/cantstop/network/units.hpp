#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "simd.hpp"

namespace slidestop::cantstop {

inline constexpr std::size_t unit_count = 160;

/// A number for each hidden unit of a network, in wrapping 16-bit arithmetic.
///
/// Each unit in the first half adds the square of its sum, if that sum is positive, to the output.
/// Each in the second half subtracts it. Sums and thresholds are both biased by 0x8000, so that one
/// saturating subtraction adds a last row of weights and applies the ReLU:
///
///     sum        0x8000 + s
///     threshold  0x8000 - w
///     ----------------------  subtract, stopping at 0
///                max(s + w, 0)
struct alignas(32) Units {
  static constexpr std::uint16_t zero = 0x8000;
  std::array<std::uint16_t, unit_count> values;

  static Units all_zero() {
    Units units{};
    units.values.fill(zero);
    return units;
  }
};

/// Adds the weights that `threshold` encodes to the sums.
template <class Code>
SIMD_KERNEL inline Units add_threshold(const Units& sums, const Units& threshold) {
  using Sums = typename Code::UnsignedShorts;
  Units result;
  SIMD_UNROLL
  for (std::size_t unit = 0; unit < unit_count; unit += lanes_in<Sums>) {
    store(&result.values[unit],
          load<Sums>(&sums.values[unit]) - load<Sums>(&threshold.values[unit]) + Units::zero);
  }
  return result;
}

/// The network's inner loop. Its output is the total of the lanes.
template <class Code>
SIMD_KERNEL inline typename Code::Ints sum_squares(const Units& sums, const Units& threshold) {
  using Sums = typename Code::UnsignedShorts;
  using Shorts = typename Code::Shorts;
  const auto add_square = [&](typename Code::Products& squares, std::size_t unit) SIMD_KERNEL {
    auto active = load<Sums>(&sums.values[unit]);
    Code::subtract_saturating(active, load<Sums>(&threshold.values[unit]));
    Code::add_products(squares, Shorts(active), Shorts(active));
  };
  typename Code::Products added{};
  typename Code::Products taken{};
  SIMD_UNROLL
  for (std::size_t unit = 0; unit < unit_count / 2; unit += lanes_in<Sums>) {
    add_square(added, unit);
    add_square(taken, unit_count / 2 + unit);
  }
  return Code::pair_sums(added) - Code::pair_sums(taken);
}

}  // namespace slidestop::cantstop
