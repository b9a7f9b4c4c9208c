#include "network.hpp"

namespace slidestop::cantstop {
namespace {

template <int Sign>
void accumulate_rows(std::span<const std::int16_t> weights, const Features::Rows& rows,
                     Units& sums) {
  run_with(best_simd(), [&]<class Code>(Code) SIMD_KERNEL {
    using Sums = typename Code::UnsignedShorts;
    constexpr std::size_t block = 10;  // As many vectors as the registers hold.
    static_assert(unit_count % (block * lanes_in<Sums>) == 0);
    for (std::size_t first = 0; first < unit_count; first += block * lanes_in<Sums>) {
      std::array<Sums, block> totals;
      const auto unit = [&](std::size_t i) SIMD_KERNEL { return first + i * lanes_in<Sums>; };
      SIMD_UNROLL
      for (std::size_t i = 0; i < block; ++i) totals[i] = load<Sums>(&sums.values[unit(i)]);
      for (const std::size_t row : rows) {
        SIMD_UNROLL
        for (std::size_t i = 0; i < block; ++i) {
          const auto weight = load<Sums>(&weights[row * unit_count + unit(i)]);
          totals[i] = Sign > 0 ? totals[i] + weight : totals[i] - weight;
        }
      }
      SIMD_UNROLL
      for (std::size_t i = 0; i < block; ++i) store(&sums.values[unit(i)], totals[i]);
    }
  });
}

}  // namespace

void Network::add(const Features::Rows& rows, Units& sums) const {
  accumulate_rows<1>(weights_, rows, sums);
}

void Network::subtract(const Features::Rows& rows, Units& sums) const {
  accumulate_rows<-1>(weights_, rows, sums);
}

float Network::score_for(const Situation& situation, std::size_t seat) const {
  Units sums = Units::all_zero();
  add(Features(situation.seats).of(situation, seat), sums);
  const auto parts = sum_squares<BaselineCode>(sums, Units::all_zero());
  const BaselineCode::Ints output{parts[0] + parts[1] + parts[2] + parts[3]};
  return ScoreScale::of(situation).estimates<BaselineCode>(output)[0];
}

float Network::value_for(const Situation& situation, std::size_t seat) const {
  if (situation.finished()) return !situation.solo() && seat == situation.last_mover() ? 1 : 0;
  const float score = score_for(situation, seat);
  return situation.solo() ? score : chance_from_score(score);
}

float Network::value_after_turn(const Situation& situation) const {
  return value_for(situation, situation.last_mover());
}

Values Network::values(const Situation& situation) const {
  const std::size_t last = situation.last_mover();
  Values values{};
  if (situation.seats > 2 && !situation.finished()) {
    for (std::size_t seat = 0; seat < situation.seats; ++seat) {
      if (seat != last) values[seat] = value_for(situation, seat);
    }
  }
  normalise_chances(values, situation.seats, last, value_after_turn(situation));
  return values;
}

void normalise_chances(Values& chances, std::size_t seats, std::size_t seat, float chance) {
  chances[seat] = 0;
  float total = 0;
  for (const float other : chances) total += other;
  for (std::size_t other = 0; other < seats; ++other) {
    if (other == seat) continue;
    const float share = total > 0 ? chances[other] / total : 1 / static_cast<float>(seats - 1);
    chances[other] = share * (1 - chance);
  }
  chances[seat] = chance;
}

}  // namespace slidestop::cantstop
