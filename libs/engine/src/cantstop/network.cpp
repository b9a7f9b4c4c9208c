#include "network.hpp"

namespace slidestop::cantstop {
namespace {

template <int Sign>
void accumulate_rows(std::span<const std::int16_t> weights, const Features::Rows& rows,
                     Units& sums) {
  run_with(fastest_instructions(), [&](auto /*code*/) {
    std::uint16_t* __restrict sum = sums.values.data();
    for (const std::size_t row : rows) {
      const std::int16_t* __restrict weight = &weights[row * unit_count];
      for (std::size_t unit = 0; unit < unit_count; ++unit) {
        sum[unit] = static_cast<std::uint16_t>(sum[unit] + Sign * weight[unit]);
      }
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

float Network::score_for(const Standing& standing, std::size_t seat) const {
  Units sums = Units::all_zero();
  add(Features(standing.seats).of(standing, seat), sums);
  std::array<Squares, lane_count> squares{};
  sum_squares(PortableCode{}, sums, Units::all_zero(), squares[0]);
  return ScoreScale::of(standing).estimates(add_up(PortableCode{}, squares)).values[0];
}

float Network::value_for(const Standing& standing, std::size_t seat) const {
  if (standing.finished()) return !standing.solo() && seat == standing.last_mover() ? 1 : 0;
  const float score = score_for(standing, seat);
  return standing.solo() ? score : chance_from_score(Lanes::all(score)).values[0];
}

float Network::value_after_turn(const Standing& standing) const {
  return value_for(standing, standing.last_mover());
}

Values Network::values(const Standing& standing) const {
  const std::size_t last = standing.last_mover();
  Values values{};
  if (standing.seats > 2 && !standing.finished()) {
    for (std::size_t seat = 0; seat < standing.seats; ++seat) {
      if (seat != last) values[seat] = value_for(standing, seat);
    }
  }
  share_out(values, standing.seats, last, value_after_turn(standing));
  return values;
}

void share_out(Values& chances, std::size_t seats, std::size_t seat, float chance) {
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
