#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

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
inline Units add_threshold(const Units& sums, const Units& threshold) {
  Units result{};
  for (std::size_t unit = 0; unit < unit_count; ++unit) {
    result.values[unit] =
        static_cast<std::uint16_t>(sums.values[unit] - threshold.values[unit] + Units::zero);
  }
  return result;
}

}  // namespace slidestop::cantstop
