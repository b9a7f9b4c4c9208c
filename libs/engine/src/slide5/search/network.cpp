#include "slide5/search/network.hpp"

#include <algorithm>
#include <cstring>

namespace slidestop::assets {
std::string_view slide5_network();
}

namespace slidestop::slide5 {
namespace net {
namespace {

template <std::size_t Size>
using Activations = std::array<std::int16_t, Size>;
template <std::size_t Size>
using Sums = std::array<std::int32_t, Size>;

SIMD_KERNEL inline Activations<width / 2> embed(const Weights& weights, Board board) {
  const std::array<int, line_count> features = features_of(board);
  Activations<width> sums;
  for (int unit = 0; unit < width; ++unit) {
    std::int16_t sum = 0;
    // Unless this loop is unrolled, the outer loop is not vectorised and is ten times slower.
#pragma GCC unroll 12
    for (const int feature : features) {
      sum = static_cast<std::int16_t>(sum + weights.embeddings[feature][unit]);
    }
    sums[unit] = std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), embedding_one);
  }
  constexpr int divisor = embedding_one * embedding_one / activation_one;
  Activations<width / 2> products;
  for (int unit = 0; unit < width / 2; ++unit) {
    const auto product =
        static_cast<std::uint16_t>(sums[unit] * sums[width / 2 + unit] + divisor / 2);
    products[unit] = static_cast<std::int16_t>(product / divisor);
  }
  return products;
}

struct PortableLayers {
  template <std::size_t Inputs, std::size_t Outputs>
  static Sums<Outputs> run(const Dense<Inputs, Outputs>& layer, const Activations<Inputs>& inputs) {
    Sums<Outputs> sums = layer.biases;
    for (std::size_t input = 0; input < Inputs; input += 2) {
      if ((inputs[input] | inputs[input + 1]) == 0) continue;
      const std::int16_t* const weights = &layer.weights[input * Outputs];
      for (std::size_t output = 0; output < Outputs; ++output) {
        sums[output] +=
            inputs[input] * weights[2 * output] + inputs[input + 1] * weights[2 * output + 1];
      }
    }
    return sums;
  }
};

#if defined(__x86_64__)
/// The dense layers in AVX2, on vector extensions and two built-ins that GCC and Clang both have.
struct Avx2Layers {
  using Shorts = std::int16_t __attribute__((vector_size(32)));
  using Ints = std::int32_t __attribute__((vector_size(32)));
  using Floats = float __attribute__((vector_size(32)));

  /// Most activations are 0, so only the non-zero pairs are multiplied.
  template <std::size_t Inputs, std::size_t Outputs>
  SIMD_AVX2 static Sums<Outputs> run(const Dense<Inputs, Outputs>& layer,
                                     const Activations<Inputs>& inputs) {
    static_assert(Inputs <= 128, "one word has a bit for each pair");
    std::uint64_t live_pairs = 0;
    for (std::size_t input = 0; input < Inputs; input += 16) {
      Ints pairs;
      std::memcpy(&pairs, &inputs[input], sizeof pairs);
      const int found = __builtin_ia32_movmskps256(reinterpret_cast<Floats>(pairs > 0));
      live_pairs |= static_cast<std::uint64_t>(found) << input / 2;
    }
    auto sums = std::bit_cast<std::array<Ints, Outputs / 8>>(layer.biases);
    for (; live_pairs != 0; live_pairs &= live_pairs - 1) {
      const int input = 2 * std::countr_zero(live_pairs);
      std::int32_t pair = 0;
      std::memcpy(&pair, &inputs[input], sizeof pair);
      const auto pair_eight_times = reinterpret_cast<Shorts>(Ints{} + pair);
      for (std::size_t i = 0; i < Outputs / 8; ++i) {
        Shorts weights;
        std::memcpy(&weights, &layer.weights[input * Outputs + 16 * i], sizeof weights);
        sums[i] += __builtin_ia32_pmaddwd256(pair_eight_times, weights);
      }
    }
    return std::bit_cast<Sums<Outputs>>(sums);
  }
};
#else
using Avx2Layers = PortableLayers;
#endif

template <std::size_t Size>
SIMD_KERNEL inline auto activate(const std::array<std::int32_t, Size>& sums) {
  Activations<Size> activations;
  for (std::size_t i = 0; i < Size; ++i) {
    activations[i] = static_cast<std::int16_t>(
        std::min(std::max(sums[i], 0) / weight_one, largest_activation * activation_one));
  }
  return activations;
}

template <typename Layers>
SIMD_KERNEL inline NetworkOutput run_network(const Weights& weights, Board board) {
  const bool canonical = is_canonical(board);
  const auto first =
      Layers::run(weights.first, embed(weights, canonical ? board : mirrored(board)));
  const auto second = Layers::run(weights.second, activate(first));
  const auto last = Layers::run(weights.last, activate(second));
  Activations<outputs> scores;
  for (int i = 0; i < outputs; ++i) {
    constexpr int divisor = weight_one * activation_one / score_unit;
    scores[i] = static_cast<std::int16_t>(
        std::min(std::max(last[i] / divisor, -largest_estimate), largest_estimate));
  }
  NetworkOutput output{.board = scores[board_output]};
  for (int lane = 0; lane < slot_count; ++lane) {
    output.moves[lane] = scores[canonical ? lane : slot_count - 1 - lane];
  }
  return output;
}

}  // namespace

const Weights& trained_weights() {
  return *reinterpret_cast<const Weights*>(assets::slide5_network().data());
}

}  // namespace net

NetworkOutput evaluate_network(const net::Weights& weights, Board board, Simd simd) {
  if (simd == Simd::portable) return net::run_network<net::PortableLayers>(weights, board);
  return run_with_avx2(
      [&](auto /*code*/) SIMD_KERNEL { return net::run_network<net::Avx2Layers>(weights, board); });
}

}  // namespace slidestop::slide5
