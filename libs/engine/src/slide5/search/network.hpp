#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "slide5/board.hpp"

// The network that evaluates a board and each of its moves.
//
//     12 lines -> add a vector for each line's pattern -> multiply the two halves
//              -> hidden -> hidden -> ten moves and the board
//
// The network is quantised to integers, so every machine gets the same numbers.

namespace slidestop::slide5 {

/// A value for the side to move: `score_unit` times the log-odds of its expected result.
using Score = int;
inline constexpr Score score_unit = 256;
inline constexpr Score largest_estimate = 24 * score_unit;

namespace net {

inline constexpr int line_count = static_cast<int>(winning_lines.size());
inline constexpr int line_patterns = 243;
inline constexpr int feature_count = line_count * line_patterns;
inline constexpr int width = 256;
inline constexpr int first_hidden = 64;
inline constexpr int second_hidden = 64;
inline constexpr int outputs = 16;  ///< The moves, the board, and padding.
inline constexpr int board_output = slot_count;

// The fixed-point scale of each kind of number, and the clipping limits of activations and weights.
inline constexpr int embedding_one = 128;
inline constexpr int activation_one = 512;
inline constexpr int weight_one = 1024;
inline constexpr int largest_activation = 8;
inline constexpr int largest_weight = 4;

template <std::size_t Inputs, std::size_t Outputs>
struct Dense {
  /// By pair of inputs, then output, then input of the pair: the order that vector code wants.
  std::array<std::int16_t, Inputs * Outputs> weights;
  std::array<std::int32_t, Outputs> biases;
};

/// Exactly the bytes of the weights file.
struct alignas(64) Weights {
  std::array<char, 64> signature;
  std::array<std::array<std::int8_t, width>, feature_count> embeddings;
  Dense<width / 2, first_hidden> first;
  Dense<first_hidden, second_hidden> second;
  Dense<second_hidden, outputs> last;
};

inline constexpr std::string_view signature = "Slide-5 network, version 1\n";

/// Of a board and its mirror image, the network sees only the canonical one, which has more chips
/// on the left. That halves what it must learn.
SIMD_KERNEL inline bool is_canonical(Board board) {
  constexpr Cells left_half = 0x8cef;
  const auto sort_key = [](Board image) {
    const Cells left = (image.mine | image.theirs) & left_half;
    return static_cast<std::uint64_t>(std::popcount(left)) << 2 * cell_count | image.key();
  };
  return sort_key(board) >= sort_key(mirrored(board));
}

/// Each line's row of the embeddings.
SIMD_KERNEL inline std::array<int, line_count> features_of(Board board) {
  static constexpr auto base_three = [] {
    std::array<std::uint8_t, 32> numbers{};
    for (int bits = 1; bits < 32; ++bits) {
      numbers[bits] = static_cast<std::uint8_t>(3 * numbers[bits / 2] + bits % 2);
    }
    return numbers;
  }();
  // Five bits a line: the left lanes, the right lanes (which the mirror makes left), the diagonals.
  const auto lines_of = [](Cells chips) SIMD_KERNEL {
    std::uint64_t lines = chips | std::uint64_t{mirrored(chips)} << cell_count;
    SIMD_UNROLL
    for (int step = 0; step < lane_length; ++step) {
      lines |= std::uint64_t{chips >> 6 * step & 1} << (50 + step);
      lines |= std::uint64_t{chips >> 4 * (step + 1) & 1} << (55 + step);
    }
    return lines;
  };
  const std::uint64_t mine = lines_of(board.mine);
  const std::uint64_t theirs = lines_of(board.theirs);
  std::array<int, line_count> features{};
  SIMD_UNROLL
  for (int line = 0; line < line_count; ++line) {
    features[line] = line * line_patterns + base_three[mine >> 5 * line & 31] +
                     2 * base_three[theirs >> 5 * line & 31];
  }
  return features;
}

/// The weights that are compiled in.
const Weights& trained_weights();

}  // namespace net

struct NetworkOutput {
  std::array<std::int16_t, slot_count> moves{};
  std::int16_t board = 0;
  bool operator==(const NetworkOutput&) const = default;
};

NetworkOutput evaluate_network(const net::Weights& weights, Board board, Simd simd);

}  // namespace slidestop::slide5
