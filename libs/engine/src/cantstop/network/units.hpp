#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace slidestop::cantstop {

inline constexpr std::size_t unit_count = 160;

/// A number for each hidden unit of a network, in wrapping 16-bit arithmetic.
///
/// A unit adds the square of its sum, if that is positive, to the network's output; those of the
/// second half take it away. Sums and thresholds are both held 0x8000 above their true values, so
/// that one saturating subtraction adds a last row of weights and cuts off what is negative:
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

/// The sums with the weights behind `threshold` added.
inline Units add_threshold(const Units& sums, const Units& threshold) {
  Units result{};
  for (std::size_t unit = 0; unit < unit_count; ++unit) {
    result.values[unit] =
        static_cast<std::uint16_t>(sums.values[unit] - threshold.values[unit] + Units::zero);
  }
  return result;
}

}  // namespace slidestop::cantstop
