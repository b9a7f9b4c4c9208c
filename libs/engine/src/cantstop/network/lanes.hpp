#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "processor.hpp"

namespace slidestop::cantstop {

inline constexpr std::size_t lane_count = 8;

/// Eight floats that are worked on together. Each lane gets the same IEEE operations in the same
/// order on every processor (the build forbids fused multiply-adds), so results match to the bit.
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

enum class Instructions : std::uint8_t { portable, avx2 };

struct PortableCode {};
struct Avx2Code {};

inline Instructions fastest_instructions() {
  return has_avx2() ? Instructions::avx2 : Instructions::portable;
}

#ifdef __x86_64__
template <class Work>
[[gnu::target("avx2"), gnu::flatten]] void run_with_avx2(const Work& work) {
  work(Avx2Code{});
}
#else
template <class Work>
void run_with_avx2(const Work& work) {
  work(PortableCode{});
}
#endif

/// Compiles `work`, and all that it calls, once for each kind of processor, and runs one of them.
/// Its argument is a tag that selects any code written for that processor alone.
template <class Work>
void run_with(Instructions instructions, const Work& work) {
  if (instructions == Instructions::avx2) {
    run_with_avx2(work);
  } else {
    work(PortableCode{});
  }
}

}  // namespace slidestop::cantstop
