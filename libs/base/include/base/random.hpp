#pragma once

#include <cstdint>

namespace slidestop {

/// SplitMix64 (Steele, Lea and Flood). Unlike the standard distributions it gives the same numbers
/// on every platform, which saved games rely on.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  /// One of many independent streams derived from the same seed.
  constexpr Random(std::uint64_t seed, std::uint64_t stream)
      : state_(mix(mix(seed + increment) + stream)) {}

  constexpr std::uint64_t next() { return mix(state_ += increment); }

  /// Uniform in [0, bound). `bound` must be positive.
  constexpr int below(int bound) {
    const auto range = static_cast<std::uint64_t>(bound);
    std::uint64_t drawn = next();
    // Redraw the numbers that would favour some results. The first test saves a division.
    while (drawn < range && drawn < -range % range) drawn = next();
    return static_cast<int>(drawn % range);
  }

  /// Uniform in [0, 1).
  constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

 private:
  static constexpr std::uint64_t increment = 0x9e3779b97f4a7c15;

  static constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace slidestop
