#include "slide5/search/network.hpp"

#include <algorithm>
#include <bit>

namespace slidestop::assets {
std::string_view slide5_network();
}

namespace slidestop::slide5 {
namespace net {
namespace {

template <std::size_t Size>
using Activations = std::array<std::int16_t, Size>;

/// The forward pass, in the vectors of one `Code`.
template <class Code>
class ForwardPass {
 public:
  SIMD_KERNEL static NetworkOutput run(const Weights& weights, Board board) {
    const bool canonical = is_canonical(board);
    const auto embedded = embed(weights, canonical ? board : mirrored(board));
    const auto first = dense<Hidden>(weights.first, embedded);
    const auto second = dense<Hidden>(weights.second, first);
    const auto scores = dense<Last>(weights.last, second);
    NetworkOutput output{.board = scores[board_output]};
    SIMD_UNROLL
    for (int lane = 0; lane < slot_count; ++lane) {
      output.moves[lane] = scores[canonical ? lane : slot_count - 1 - lane];
    }
    return output;
  }

 private:
  using Shorts = typename Code::Shorts;
  using Ints = typename Code::Ints;
  static constexpr std::size_t shorts = lanes_in<Shorts>;
  static constexpr std::size_t ints = lanes_in<Ints>;

  // How a dense layer turns a sum into an output: it is scaled, and then clamped.
  struct Hidden {
    static constexpr int lowest = 0;
    static constexpr int highest = largest_activation * activation_one;
    // Unlike a division this rounds negative sums down, but those become 0 anyway.
    SIMD_KERNEL static Ints scale(Ints sums) {
      return sums >> std::countr_zero(unsigned{weight_one});
    }
  };
  struct Last {
    static constexpr int lowest = -largest_estimate;
    static constexpr int highest = largest_estimate;
    SIMD_KERNEL static Ints scale(Ints sums) {
      return sums / (weight_one * activation_one / score_unit);
    }
  };

  SIMD_KERNEL static Shorts clamp(Shorts values, std::int16_t lowest, std::int16_t highest) {
    return smaller(larger(values, broadcast<Shorts>(lowest)), broadcast<Shorts>(highest));
  }

  SIMD_KERNEL static Activations<width / 2> embed(const Weights& weights, Board board) {
    using Unsigned = typename Code::UnsignedShorts;
    constexpr std::uint16_t divisor = embedding_one * embedding_one / activation_one;
    const std::array<int, line_count> features = features_of(board);
    Activations<width / 2> products;
    constexpr std::size_t block = 4;  // Vectors of each half at a time.
    for (std::size_t unit = 0; unit < width / 2; unit += block * shorts) {
      std::array<Shorts, block> left{};
      std::array<Shorts, block> right{};
      // Unrolled, GCC would load every row before it added any, and run out of registers.
#pragma GCC unroll 1
      for (const int feature : features) {
        const std::int8_t* const row = &weights.embeddings[feature][unit];
        SIMD_UNROLL
        for (std::size_t i = 0; i < block; i += 2) {
          Code::add_bytes(left[i], left[i + 1], row + i * shorts);
          Code::add_bytes(right[i], right[i + 1], row + width / 2 + i * shorts);
        }
      }
      SIMD_UNROLL
      for (std::size_t i = 0; i < block; ++i) {
        const auto product =
            Unsigned(clamp(left[i], 0, embedding_one) * clamp(right[i], 0, embedding_one));
        store(&products[unit + i * shorts], (product + divisor / 2) / divisor);
      }
    }
    return products;
  }

  /// A bit for each pair of inputs that are not both 0. No input is negative.
  template <std::size_t Inputs>
  SIMD_KERNEL static std::uint64_t live_pairs(const Activations<Inputs>& inputs) {
    static_assert(Inputs <= 128, "one word has a bit for each pair");
    std::uint64_t live = 0;
    SIMD_UNROLL
    for (std::size_t input = 0; input < Inputs; input += shorts) {
      live |= std::uint64_t{Code::true_lanes(load<Ints>(&inputs[input]) > 0)} << input / 2;
    }
    return live;
  }

  /// Most inputs are 0, so only the live pairs are multiplied.
  template <class Activation, std::size_t Inputs, std::size_t Outputs>
  SIMD_KERNEL static Activations<Outputs> dense(const Dense<Inputs, Outputs>& layer,
                                                const Activations<Inputs>& inputs) {
    // As many vectors of outputs at a time as the registers hold.
    constexpr std::size_t block = std::min<std::size_t>(Outputs / ints, 8);
    const std::uint64_t live = live_pairs(inputs);
    Activations<Outputs> results;
    for (std::size_t first = 0; first < Outputs; first += block * ints) {
      std::array<typename Code::Products, block> sums{};
      for (std::uint64_t left = live; left != 0; left &= left - 1) {
        const std::size_t input = 2 * static_cast<std::size_t>(std::countr_zero(left));
        const auto pair = Shorts(broadcast<Ints>(load<std::int32_t>(&inputs[input])));
        const std::int16_t* const row = &layer.weights[input * Outputs + 2 * first];
        SIMD_UNROLL
        for (std::size_t i = 0; i < block; ++i) {
          Code::add_products(sums[i], pair, load<Shorts>(row + i * shorts));
        }
      }
      const auto scaled = [&](std::size_t i) SIMD_KERNEL {
        const auto biases = load<Ints>(&layer.biases[first + i * ints]);
        return Activation::scale(Code::pair_sums(sums[i]) + biases);
      };
      SIMD_UNROLL
      for (std::size_t i = 0; i < block; i += 2) {
        Shorts both;
        Code::narrow(both, scaled(i), scaled(i + 1));
        store(&results[first + i * ints], clamp(both, Activation::lowest, Activation::highest));
      }
    }
    return results;
  }
};

}  // namespace

const Weights& trained_weights() {
  return *reinterpret_cast<const Weights*>(assets::slide5_network().data());
}

}  // namespace net

NetworkOutput evaluate_network(const net::Weights& weights, Board board, Simd simd) {
  return run_with(simd, [&]<class Code>(Code)
                            SIMD_KERNEL { return net::ForwardPass<Code>::run(weights, board); });
}

}  // namespace slidestop::slide5
