#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "simd.hpp"

namespace slidestop::cantstop {

inline constexpr std::size_t lane_count = 8;

/// A SIMD vector of eight floats. Each lane gets the same IEEE operations in the same order on
/// every processor (the build forbids fused multiply-adds), so results are bit-identical.
struct Lanes {
  using Vector [[gnu::vector_size(lane_count * sizeof(float)), gnu::aligned(sizeof(float))]] =
      float;
  Vector values;

  static Lanes all(float x) {
    Lanes lanes{};
    for (std::size_t lane = 0; lane < lane_count; ++lane) lanes.values[lane] = x;
    return lanes;
  }
  static Lanes load(const float* from) {
    Lanes lanes{};
    std::memcpy(&lanes.values, from, sizeof(Vector));
    return lanes;
  }
  void store(float* to) const { std::memcpy(to, &values, sizeof(Vector)); }

  friend Lanes operator+(const Lanes& a, const Lanes& b) { return {a.values + b.values}; }
  friend Lanes operator-(const Lanes& a, const Lanes& b) { return {a.values - b.values}; }
  friend Lanes operator*(const Lanes& a, const Lanes& b) { return {a.values * b.values}; }
  friend Lanes operator/(const Lanes& a, const Lanes& b) { return {a.values / b.values}; }
  friend Lanes larger(const Lanes& a, const Lanes& b) {
    return {a.values > b.values ? a.values : b.values};
  }
  friend Lanes smaller(const Lanes& a, const Lanes& b) {
    return {a.values < b.values ? a.values : b.values};
  }
  friend Lanes unless_negative(const Lanes& first, const Lanes& otherwise) {
    return {first.values < 0 ? otherwise.values : first.values};
  }
};

}  // namespace slidestop::cantstop
