#pragma once

// The network's inner loop, in portable code and in AVX2.

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include <algorithm>

#include "lanes.hpp"
#include "units.hpp"

namespace slidestop::cantstop {

/// A network's output as eight partial sums.
struct alignas(32) SquareSums {
  std::array<std::uint32_t, lane_count> parts;
};

inline void sum_squares(PortableCode /*code*/, const Units& sums, const Units& threshold,
                        SquareSums& squares) {
  const auto half = [&](std::size_t first) {
    std::uint32_t total = 0;
    for (std::size_t unit = first; unit < first + unit_count / 2; ++unit) {
      const std::uint16_t floor = threshold.values[unit];
      const auto active = static_cast<std::int16_t>(std::max(sums.values[unit], floor) - floor);
      total += static_cast<std::uint32_t>(active * active);
    }
    return total;
  };
  squares.parts[0] = half(0) - half(unit_count / 2);
}

/// The outputs of eight positions. The portable code leaves all of an output in its first part.
inline Lanes add_up(PortableCode /*code*/, const std::array<SquareSums, lane_count>& squares) {
  Lanes outputs{};
  for (std::size_t lane = 0; lane < lane_count; ++lane) {
    outputs.values[lane] = static_cast<float>(static_cast<std::int32_t>(squares[lane].parts[0]));
  }
  return outputs;
}

#ifdef __x86_64__
/// Loads vector number `index` of an object. Only the intrinsic may alias any type: with a plain
/// pointer to a vector, the compiler may drop the stores that filled the object.
[[gnu::target("avx2")]] inline __m256i vector_at(const void* object, std::size_t index) {
  return _mm256_load_si256(static_cast<const __m256i*>(object) + index);
}

[[gnu::target("avx2")]] inline void sum_squares(Avx2Code /*code*/, const Units& sums,
                                                const Units& threshold, SquareSums& squares) {
  using Parts [[gnu::vector_size(32)]] = std::uint32_t;
  constexpr std::size_t half = sizeof(Units) / sizeof(__m256i) / 2;
  Parts added{};
  Parts taken{};
#pragma GCC unroll 16
  for (std::size_t i = 0; i < half; ++i) {
    const __m256i up = _mm256_subs_epu16(vector_at(&sums, i), vector_at(&threshold, i));
    const __m256i down =
        _mm256_subs_epu16(vector_at(&sums, half + i), vector_at(&threshold, half + i));
    added += reinterpret_cast<Parts>(_mm256_madd_epi16(up, up));
    taken += reinterpret_cast<Parts>(_mm256_madd_epi16(down, down));
  }
  added -= taken;
  std::memcpy(&squares, &added, sizeof squares);
}

/// Two rounds of horizontal adds sum the low four and the high four parts of each position:
///
///     first   0L 1L 2L 3L | 0H 1H 2H 3H
///     second  4L 5L 6L 7L | 4H 5H 6H 7H
[[gnu::target("avx2")]] inline void add_up(const std::array<SquareSums, lane_count>& squares,
                                           Lanes& outputs) {
  using Sums [[gnu::vector_size(32)]] = std::uint32_t;
  const SquareSums* const parts = squares.data();
  const __m256i first =
      _mm256_hadd_epi32(_mm256_hadd_epi32(vector_at(parts, 0), vector_at(parts, 1)),
                        _mm256_hadd_epi32(vector_at(parts, 2), vector_at(parts, 3)));
  const __m256i second =
      _mm256_hadd_epi32(_mm256_hadd_epi32(vector_at(parts, 4), vector_at(parts, 5)),
                        _mm256_hadd_epi32(vector_at(parts, 6), vector_at(parts, 7)));
  const Sums sums = reinterpret_cast<Sums>(_mm256_permute2x128_si256(first, second, 0x20)) +
                    reinterpret_cast<Sums>(_mm256_permute2x128_si256(first, second, 0x31));
  outputs.values = _mm256_cvtepi32_ps(reinterpret_cast<__m256i>(sums));
}

// Vectors are passed to AVX2 code by reference, because passing by value has a different ABI there.
inline Lanes add_up(Avx2Code /*code*/, const std::array<SquareSums, lane_count>& squares) {
  Lanes outputs{};
  add_up(squares, outputs);
  return outputs;
}
#endif

}  // namespace slidestop::cantstop
