#include "network.hpp"

#include "square_sums.hpp"

namespace slidestop::cantstop {
namespace {

template <int Sign>
void accumulate_rows(std::span<const std::int16_t> weights, const Features::Rows& rows,
                     Units& sums) {
  run_with(best_simd(), [&](auto /*code*/) {
    Units total = sums;  // A local copy cannot be aliased, so the loop is vectorised.
    for (const std::size_t row : rows) {
      const std::int16_t* const weight = &weights[row * unit_count];
      for (std::size_t unit = 0; unit < unit_count; ++unit) {
        total.values[unit] = static_cast<std::uint16_t>(total.values[unit] + Sign * weight[unit]);
      }
    }
    sums = total;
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
  std::array<SquareSums, lane_count> squares{};
  sum_squares(PortableCode{}, sums, Units::all_zero(), squares[0]);
  return ScoreScale::of(situation).estimates(add_up(PortableCode{}, squares)).values[0];
}

float Network::value_for(const Situation& situation, std::size_t seat) const {
  if (situation.finished()) return !situation.solo() && seat == situation.last_mover() ? 1 : 0;
  const float score = score_for(situation, seat);
  return situation.solo() ? score : chance_from_score(Lanes::all(score)).values[0];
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
