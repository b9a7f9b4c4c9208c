#pragma once

#include <bit>

#include "slide5/solver/plane.hpp"

// One pass over a plane: it reads pairs of blocks, exchanges bits between the two of a pair while
// they are in registers, and writes them somewhere else.

namespace slidestop::slide5 {

/// A pass works on this many pairs at once, which share the cost of its branches.
inline constexpr std::size_t batch_blocks = 2;

template <class Code>
using Batch = std::array<std::array<typename Code::Words, vectors_per_block<Code>>, batch_blocks>;

/// Calls `visit(block, part)` for each vector of a batch.
template <class Code, class Visit>
SIMD_KERNEL inline void for_each_in_batch(Visit visit) {
  SIMD_UNROLL
  for (std::size_t i = 0; i < batch_blocks * vectors_per_block<Code>; ++i)
    visit(i / vectors_per_block<Code>, i % vectors_per_block<Code>);
}

/// Exchanges low bit `Low` of the colouring with the high bit that tells `zeros` from `ones`:
///
///     zero  a b c d e f g h          a A c C e E g G
///     one   A B C D E F G H    ->    b B d D f F h H     (Low = 0)
template <class Code, unsigned Low>
SIMD_KERNEL inline void exchange_bit(Batch<Code>& zeros, Batch<Code>& ones) {
  using Words = typename Code::Words;
  for_each_in_batch<Code>([&](std::size_t block, std::size_t part) SIMD_KERNEL {
    Words& zero = zeros[block][part];
    Words& one = ones[block][part];
    const Words first = zero;
    if constexpr (Low < 6) {
      constexpr unsigned shift = 1U << Low;
      constexpr std::uint64_t where_low_is_zero = ~std::uint64_t{0} / ((1ULL << shift) + 1);
      const Words differing = ((zero >> shift) ^ one) & where_low_is_zero;
      one ^= differing;
      zero ^= differing << shift;
    } else if constexpr (Low == 6 && lanes_in<Words> == 2) {
      zero = __builtin_shufflevector(first, one, 0, 2);
      one = __builtin_shufflevector(first, one, 1, 3);
    } else if constexpr (Low == 6) {
      zero = __builtin_shufflevector(first, one, 0, 4, 2, 6);
      one = __builtin_shufflevector(first, one, 1, 5, 3, 7);
    } else if constexpr (lanes_in<Words> == 4) {
      zero = __builtin_shufflevector(first, one, 0, 1, 4, 5);
      one = __builtin_shufflevector(first, one, 2, 3, 6, 7);
    } else if (part == 0) {  // A block is two vectors, and bit 7 chooses between them.
      std::swap(zeros[block][1], one);
    }
  });
}

/// The same for a bit that is known only at run time. `low_bits` means no exchange.
template <class Code, unsigned Low = 0>
SIMD_KERNEL inline void exchange_bit(unsigned low, Batch<Code>& zeros, Batch<Code>& ones) {
  if constexpr (Low < low_bits) {
    low == Low ? exchange_bit<Code, Low>(zeros, ones)
               : exchange_bit<Code, Low + 1>(low, zeros, ones);
  }
}

/// Walks over a plane, a batch of pairs at a time. The two blocks of a pair differ in bit `high` of
/// their numbers, and each bit of a number adds `offset_of(bit)` to the address.
template <class PlaneBlock>
class BatchCursor {
 public:
  template <class OffsetOf>
  SIMD_KERNEL BatchCursor(std::span<PlaneBlock> plane, std::size_t blocks, unsigned high,
                          OffsetOf offset_of) {
    std::size_t flips = 0;
    for (unsigned bit = 0, used = 0; std::size_t{1} << bit < blocks; ++bit) {
      if (bit != high) flips_[used++] = flips |= offset_of(bit);
    }
    // In a plane that is smaller than a batch, blocks come twice, which does no harm.
    std::size_t offset = 0;
    for (std::size_t i = 0; i < batch_blocks; ++i) {
      if (i > 0) offset ^= flips_[std::countr_zero(i)];
      starts_[0][i] = &plane[offset];
      starts_[1][i] = &plane[offset + offset_of(high)];
    }
    // The flips within a batch are in `starts_` already.
    for (std::size_t& each : flips_) each ^= offset;
  }

  /// `half` is the value of bit `high`.
  SIMD_KERNEL PlaneBlock* at(std::size_t half, std::size_t block) const {
    return starts_[half][block] + offset_;
  }

  /// Counting up flips the trailing bits of a number, so it flips their offsets.
  SIMD_KERNEL void advance_to(std::size_t pair) { offset_ ^= flips_[std::countr_zero(pair)]; }

 private:
  std::array<std::array<PlaneBlock*, batch_blocks>, 2> starts_{};
  std::array<std::size_t, 20> flips_{};
  std::size_t offset_ = 0;
};

constexpr std::size_t own_offset(unsigned bit) { return std::size_t{1} << bit; }

template <class Code>
SIMD_KERNEL inline Batch<Code> load_batch(const BatchCursor<const Block>& from, std::size_t half,
                                          std::size_t offset = 0) {
  Batch<Code> batch;
  for_each_in_batch<Code>([&](std::size_t block, std::size_t part) SIMD_KERNEL {
    batch[block][part] = vectors_at<Code>(from.at(half, block)[offset])[part];
  });
  return batch;
}

/// `read(from, pair, half)` returns a batch, where `pair` counts up from 0. After the exchanges
/// with `lows`, each vector goes to `combine(target, vector)`, with the target at the same place of
/// `to`.
template <class Code, class Read, class Combine>
SIMD_KERNEL inline void run_pass(std::span<const std::uint8_t> lows, std::size_t blocks,
                                 BatchCursor<const Block> from, Read read, BatchCursor<Block> to,
                                 Combine combine) {
  for (std::size_t pair = 0; pair < blocks / 2;) {
    Batch<Code> zeros = read(from, pair, 0);
    Batch<Code> ones = read(from, pair, 1);
    for (const unsigned low : lows) exchange_bit<Code>(low, zeros, ones);
    for_each_in_batch<Code>([&](std::size_t block, std::size_t part) SIMD_KERNEL {
      combine(vectors_at<Code>(*to.at(0, block))[part], zeros[block][part]);
      combine(vectors_at<Code>(*to.at(1, block))[part], ones[block][part]);
    });
    pair += batch_blocks;
    from.advance_to(pair);
    to.advance_to(pair);
  }
}

}  // namespace slidestop::slide5
