#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "slide5/solver/retrograde_solver.hpp"

// A page is the unit of the table that is read, checked and decoded: 8,192 colourings of a shape.
//
// Turning one of the opponent's chips into the winner's seldom spoils a win. So each word, and
// each byte, is predicted as the OR of those whose colourings have one 1 bit fewer. A word that is
// as predicted takes one bit. Otherwise each byte is coded by its rank among the bytes that
// usually follow its prediction.

namespace slidestop::slide5 {

inline constexpr unsigned page_bits = 13;
inline constexpr std::size_t page_blocks = std::size_t{1} << (page_bits - low_bits);

/// A small shape's whole plane is one short page.
constexpr std::size_t pages_per_shape(unsigned chips) {
  return (plane_blocks(chips) + page_blocks - 1) / page_blocks;
}

template <typename Blocks>
std::span<Blocks> page_of(std::span<Blocks> plane, std::size_t page) {
  return plane.subspan(page * page_blocks, std::min(page_blocks, plane.size()));
}

/// Detects corruption, not tampering. Any change to one word alters the 64-bit state, so it can go
/// unnoticed only through the final truncation to 32 bits.
std::uint32_t checksum_of(std::span<const std::byte> bytes, std::uint64_t seed);

/// For each prediction, all 256 bytes from the commonest to the rarest.
using Ranking = std::array<std::array<std::uint8_t, 256>, 256>;

Ranking learn_ranking(std::span<const ConstPlane> sample_pages);

class PageEncoder {
 public:
  explicit PageEncoder(const Ranking& ranking);

  /// Appends a page. `slow` holds just its own slow wins.
  void encode(ConstPlane page, std::span<const SlowWin> slow, std::vector<std::uint8_t>& out) const;

 private:
  struct Code {
    std::uint32_t value : 24;
    std::uint32_t length : 8;
  };
  std::vector<std::array<Code, 256>> codes_;
};

/// Fills in the page, and returns its slow wins with their colourings counted from its start.
std::vector<SlowWin> decode_page(const Ranking& ranking, std::span<const std::uint8_t> with_slack,
                                 Plane page);

}  // namespace slidestop::slide5
