#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "simd.hpp"

namespace slidestop::slide5 {

/// 256 bits: one vector of AVX2, or two of SSE2 or NEON.
struct alignas(32) Block {
  std::array<std::uint64_t, 4> words;
};

template <class Code>
inline constexpr std::size_t vectors_per_block = sizeof(Block) / sizeof(typename Code::Words);

/// The vectors of a block, and of any blocks that follow it. A vector may alias its lanes' type.
template <class Code>
SIMD_KERNEL inline auto* vectors_at(Block& block) {
  return reinterpret_cast<typename Code::Words*>(block.words.data());
}

template <class Code>
SIMD_KERNEL inline const auto* vectors_at(const Block& block) {
  return reinterpret_cast<const typename Code::Words*>(block.words.data());
}

template <class Code>
SIMD_KERNEL inline void add_bits(Block& block, const Block& bits) {
  SIMD_UNROLL
  for (std::size_t part = 0; part < vectors_per_block<Code>; ++part) {
    vectors_at<Code>(block)[part] |= vectors_at<Code>(bits)[part];
  }
}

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

/// Calls `visit` with the vector at the same place in each of the planes, for every place.
template <class Visit, class... Planes>
void for_each_vector(Simd simd, Visit visit, Plane first, Planes&... others) {
  run_with(simd, [&]<class Code>(Code) SIMD_KERNEL {
    const std::size_t count = first.size() * vectors_per_block<Code>;
    [&](auto*... vectors) SIMD_KERNEL {
      for (std::size_t i = 0; i < count; ++i) visit(vectors[i]...);
    }(vectors_at<Code>(first[0]), vectors_at<Code>(others[0])...);
  });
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
