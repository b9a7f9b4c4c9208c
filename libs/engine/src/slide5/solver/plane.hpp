#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

namespace slidestop::slide5 {

/// A 256-bit SIMD vector. It compiles to one AVX2 register, or two of SSE2 or NEON, so every
/// machine runs the same source.
struct alignas(32) Block {
  using Words = std::uint64_t __attribute__((vector_size(32)));
  Words words;
};

/// One bit for each colouring of a shape. The low eight bits of a colouring choose a bit within a
/// block, and the high ones choose the block.
using Plane = std::span<Block>;
using ConstPlane = std::span<const Block>;

inline constexpr unsigned low_bits = 8;

/// The bits of a colouring. Small shapes are padded with bits that are always 0, so that every
/// plane has a high bit to work with.
constexpr unsigned colouring_bits(unsigned chips) { return std::max(chips, low_bits + 1); }

constexpr std::size_t plane_blocks(unsigned chips) {
  return std::size_t{1} << (colouring_bits(chips) - low_bits);
}

inline bool test_bit(ConstPlane plane, std::uint32_t colouring) {
  return (plane[colouring >> low_bits].words[colouring >> 6 & 3] >> (colouring & 63) & 1) != 0;
}

inline void set_bit(Plane plane, std::uint32_t colouring) {
  plane[colouring >> low_bits].words[colouring >> 6 & 3] |= std::uint64_t{1} << (colouring & 63);
}

inline void clear_bit(Plane plane, std::uint32_t colouring) {
  plane[colouring >> low_bits].words[colouring >> 6 & 3] &= ~(std::uint64_t{1} << (colouring & 63));
}

}  // namespace slidestop::slide5
