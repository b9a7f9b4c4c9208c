// Each vector operation and each kernel, against a plain scalar loop. The two solvers are compared
// with plain ones in their own tests.

#include "simd.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <set>
#include <vector>

#include "base/random.hpp"
#include "cantstop/network/weights.hpp"
#include "slide5/search/network.hpp"

namespace slidestop {
namespace {

std::set<Simd> simd_choices() { return {Simd::baseline, best_simd()}; }

/// Runs a kernel in every `Code` that this processor can, the portable one too.
template <class Kernel>
void with_every_code(const Kernel& kernel) {
  kernel(PortableCode{});
  for (const Simd simd : simd_choices()) run_with(simd, kernel);
}

/// Random numbers of every size, with the extremes among them.
template <class Lane>
std::array<Lane, 32> any_lanes(Random& random) {
  using Limits = std::numeric_limits<Lane>;
  std::array<Lane, 32> lanes{};
  for (Lane& lane : lanes) {
    const auto any =
        static_cast<Lane>(static_cast<Lane>(random.next()) >> random.below(Limits::digits));
    lane = std::array{Limits::min(), Limits::max(), Lane{}, any}[std::min(random.below(12), 3)];
  }
  return lanes;
}

template <class V, class Expected>
void check_lanes(const V& vector, std::string_view code, const Expected& expected) {
  for (std::size_t i = 0; i < lanes_in<V>; ++i) {
    INFO(std::string(code), ", lane ", i);
    CHECK(std::int64_t{vector[i]} == expected(i));
  }
}

TEST_CASE("the vector operations on bytes and shorts match scalar loops") {
  Random random(1);
  for (int trial = 0; trial < 50; ++trial) {
    const auto bytes = any_lanes<std::int8_t>(random);
    const auto from = any_lanes<std::uint16_t>(random);
    const auto amounts = any_lanes<std::uint16_t>(random);
    auto a = any_lanes<std::int16_t>(random);
    for (std::int16_t& lane : a) lane /= 4;  // Leaves room for the sums.
    const auto b = any_lanes<std::int16_t>(random);
    with_every_code([&]<class Code>(Code) SIMD_KERNEL {
      using Shorts = typename Code::Shorts;
      auto first = load<Shorts>(a.data());
      Shorts second{};
      Code::add_bytes(first, second, bytes.data());
      check_lanes(first, Code::name, [&](std::size_t i) { return a[i] + bytes[i]; });
      check_lanes(second, Code::name, [&](std::size_t i) { return bytes[lanes_in<Shorts> + i]; });

      auto left = load<typename Code::UnsignedShorts>(from.data());
      Code::subtract_saturating(left, load<decltype(left)>(amounts.data()));
      check_lanes(left, Code::name,
                  [&](std::size_t i) { return std::max(from[i] - amounts[i], 0); });

      typename Code::Products sums{};
      for (int twice = 0; twice < 2; ++twice) {
        Code::add_products(sums, load<Shorts>(a.data()), load<Shorts>(b.data()));
      }
      check_lanes(Code::pair_sums(sums), Code::name, [&](std::size_t i) {
        return 2 * (a[2 * i] * b[2 * i] + a[2 * i + 1] * b[2 * i + 1]);
      });
    });
  }
}

TEST_CASE("the vector operations on ints match scalar loops") {
  Random random(2);
  for (int trial = 0; trial < 50; ++trial) {
    auto ints = any_lanes<std::int32_t>(random);
    for (std::int32_t& lane : ints) lane /= 2;
    with_every_code([&]<class Code>(Code) SIMD_KERNEL {
      using Ints = typename Code::Ints;
      const auto a = load<Ints>(ints.data());
      const auto b = load<Ints>(&ints[lanes_in<Ints>]);
      Ints sums;
      Code::add_neighbours(sums, a, b);
      check_lanes(sums, Code::name, [&](std::size_t i) { return ints[2 * i] + ints[2 * i + 1]; });

      typename Code::Shorts narrowed;
      Code::narrow(narrowed, a, b);
      check_lanes(narrowed, Code::name,
                  [&](std::size_t i) { return std::clamp(ints[i], -32768, 32767); });

      unsigned positive = 0;
      for (std::size_t i = 0; i < lanes_in<Ints>; ++i) positive |= (ints[i] > 0 ? 1U : 0U) << i;
      CHECK(Code::true_lanes(a > 0) == positive);
    });
  }
}

// --- Slide-5 ---

std::vector<slide5::State> random_play(std::size_t count) {
  std::vector<slide5::State> states;
  Random random(3);
  for (slide5::State state; states.size() < count;) {
    states.push_back(state);
    state = *apply(state, slide5::Move{1 + random.below(slide5::slot_count)});
    if (state.winner()) state = {};
  }
  return states;
}

template <std::size_t Inputs, std::size_t Outputs>
std::vector<int> scalar_dense(const slide5::net::Dense<Inputs, Outputs>& layer,
                              const std::vector<int>& inputs, int divisor, int lowest,
                              int highest) {
  std::vector<int> outputs;
  for (std::size_t output = 0; output < Outputs; ++output) {
    int sum = layer.biases[output];
    for (std::size_t input = 0; input < Inputs; ++input) {
      sum += inputs[input] * layer.weights[input / 2 * 2 * Outputs + 2 * output + input % 2];
    }
    outputs.push_back(std::clamp(sum / divisor, lowest, highest));
  }
  return outputs;
}

std::vector<int> scalar_network(slide5::Board board) {
  using namespace slide5::net;
  const Weights& weights = trained_weights();
  const auto features = features_of(board);
  const auto embedded = [&](int unit) {
    int sum = 0;
    for (const int feature : features) sum += weights.embeddings[feature][unit];
    return std::clamp(sum, 0, embedding_one);
  };
  constexpr int divisor = embedding_one * embedding_one / activation_one;
  std::vector<int> values(width / 2);
  for (int unit = 0; unit < width / 2; ++unit) {
    values[unit] = (embedded(unit) * embedded(width / 2 + unit) + divisor / 2) / divisor;
  }
  values = scalar_dense(weights.first, values, weight_one, 0, largest_activation * activation_one);
  values = scalar_dense(weights.second, values, weight_one, 0, largest_activation * activation_one);
  return scalar_dense(weights.last, values, weight_one * activation_one / slide5::score_unit,
                      -slide5::largest_estimate, slide5::largest_estimate);
}

TEST_CASE("Slide-5's network matches a scalar loop") {
  for (const slide5::State& state : random_play(300)) {
    slide5::Board board = slide5::Board::of(state);
    if (!slide5::net::is_canonical(board)) board = mirrored(board);
    const std::vector<int> expected = scalar_network(board);
    for (const Simd simd : simd_choices()) {
      const auto output = evaluate_network(slide5::net::trained_weights(), board, simd);
      CHECK(output.board == expected[slide5::net::board_output]);
      CHECK(std::equal(output.moves.begin(), output.moves.end(), expected.begin()));
    }
  }
}

TEST_CASE("a board's successors match the rules, one move at a time") {
  for (const slide5::State& state : random_play(500)) {
    with_every_code([&](auto code) SIMD_KERNEL {
      const slide5::Successors next(slide5::Board::of(state), code);
      for (int lane = 0; lane < slide5::slot_count; ++lane) {
        const slide5::State after = *apply(state, slide5::Move{lane + 1});
        CHECK(next[lane].theirs == after.chips(state.to_move()));
        CHECK(next[lane].mine == after.chips(other(state.to_move())));
        CHECK(slide5::has_lane(next.winning(), lane) == (after.winner() == state.to_move()));
        CHECK(slide5::has_lane(next.continuing(), lane) == !after.winner());
      }
    });
  }
}

TEST_CASE("lanes are ordered as a stable sort orders them") {
  Random random(4);
  for (int trial = 0; trial < 100; ++trial) {
    const auto ranks = any_lanes<std::int16_t>(random);
    const auto rank = [&](int lane) { return int{ranks[lane]}; };
    std::array<int, slide5::slot_count> sorted{};
    std::iota(sorted.begin(), sorted.end(), 0);
    std::ranges::stable_sort(sorted, {}, rank);
    CHECK(slide5::lanes_by(rank) == sorted);
  }
}

// --- Can't Stop ---

TEST_CASE("Can't Stop's sums of rows and of squares match scalar loops") {
  using namespace cantstop;
  Random random(5);
  std::vector<std::int16_t> weights(3 * unit_count);
  for (int trial = 0; trial < 20; ++trial) {
    for (std::int16_t& weight : weights)
      weight = static_cast<std::int16_t>(random.below(2001) - 1000);
    const Network network(weights);
    Features::Rows first_two;
    first_two.push_back(0);
    first_two.push_back(1);
    Features::Rows last;
    last.push_back(2);
    Units sums = Units::all_zero();
    Units threshold = Units::all_zero();
    network.add(first_two, sums);
    network.subtract(last, threshold);

    Units total{};
    int output = 0;
    for (std::size_t unit = 0; unit < unit_count; ++unit) {
      const int sum = weights[unit] + weights[unit_count + unit] + weights[2 * unit_count + unit];
      total.values[unit] = static_cast<std::uint16_t>(Units::zero + sum);
      if (sum > 0) output += unit < unit_count / 2 ? sum * sum : -sum * sum;
    }
    with_every_code([&]<class Code>(Code) SIMD_KERNEL {
      CHECK(add_threshold<Code>(sums, threshold).values == total.values);
      const auto parts = sum_squares<Code>(sums, threshold);
      int added = 0;
      for (std::size_t i = 0; i < lanes_in<typename Code::Ints>; ++i) added += parts[i];
      CHECK(added == output);
    });
  }
}

TEST_CASE("a vector of scores gives the chances that each would alone, to the bit") {
  const std::array<float, 8> scores{-20, -11, -0.3F, -0.0F, 1e-20F, 0.7F, 11, 20};
  with_every_code([&]<class Code>(Code) SIMD_KERNEL {
    using Floats = typename Code::Floats;
    std::array<float, 8> chances{};
    for (std::size_t i = 0; i < scores.size(); i += lanes_in<Floats>) {
      store(&chances[i], cantstop::chance_from_score(load<Floats>(&scores[i])));
    }
    for (std::size_t i = 0; i < scores.size(); ++i) {
      CHECK(chances[i] == cantstop::chance_from_score(scores[i]));
    }
  });
}

}  // namespace
}  // namespace slidestop
