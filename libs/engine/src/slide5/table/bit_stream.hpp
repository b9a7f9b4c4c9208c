#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>

namespace slidestop::slide5 {

static_assert(std::endian::native == std::endian::little, "the table is little-endian");

/// Up to 56 bits, the first of them lowest.
struct Bits {
  std::uint64_t value = 0;
  unsigned length = 0;

  constexpr Bits operator+(Bits later) const {
    return {value | later.value << length, length + later.length};
  }
};

/// Elias's gamma code, which is short for small numbers: 1 is `1`, 2 is `010`, 4 is `00100`.
constexpr Bits gamma_code(std::uint32_t positive) {
  const auto zeros = static_cast<unsigned>(std::bit_width(positive >> 1));
  return Bits{0, zeros} + Bits{1, 1} + Bits{positive ^ 1U << zeros, zeros};
}

/// The reader and the writer access eight bytes at a time, so buffers need this much padding.
inline constexpr std::size_t stream_slack = 8;

class BitWriter {
 public:
  explicit BitWriter(std::uint8_t* start) : next_(start) {}

  void put(Bits bits) {
    pending_ = pending_ + bits;
    std::memcpy(next_, &pending_.value, sizeof pending_.value);
    next_ += pending_.length / 8;
    pending_ = {pending_.value >> (pending_.length & ~7U), pending_.length % 8};
  }

  void put_zeros(std::size_t count) {
    constexpr unsigned most = 56;
    for (; count > most; count -= most) put({0, most});
    put({0, static_cast<unsigned>(count)});
  }

  std::uint8_t* end() const { return next_ + (pending_.length + 7) / 8; }

 private:
  std::uint8_t* next_;
  Bits pending_;
};

/// Never reads outside its bytes, whatever they hold.
class BitReader {
 public:
  explicit BitReader(std::span<const std::uint8_t> with_slack) : bytes_(with_slack) {}

  std::uint32_t take(unsigned length) {
    const std::uint64_t value = peek() & ((1ULL << length) - 1);
    position_ += length;
    return static_cast<std::uint32_t>(value);
  }

  /// A gamma-coded number below 2^15.
  std::uint32_t take_gamma() {
    const std::uint64_t bits = peek();
    const int zeros = std::countr_zero(bits | 1U << 14);
    position_ += 2 * zeros + 1;
    return 1U << zeros | (static_cast<std::uint32_t>(bits >> (zeros + 1)) & ((1U << zeros) - 1));
  }

 private:
  std::uint64_t peek() const {
    std::uint64_t bits = 0;
    std::memcpy(&bits, &bytes_[std::min(position_ / 8, bytes_.size() - stream_slack)], sizeof bits);
    return bits >> position_ % 8;
  }

  std::span<const std::uint8_t> bytes_;
  std::size_t position_ = 0;
};

}  // namespace slidestop::slide5
