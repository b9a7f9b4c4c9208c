#include "roll_batch.hpp"

#include <algorithm>
#include <bit>

namespace slidestop::cantstop {

template <class Floats>
SIMD_KERNEL inline void RollBatch::clear() {
  size_ = 0;
  const auto fill = [](std::array<Lanes, track_count>& rows, float gain) SIMD_KERNEL {
    SIMD_UNROLL
    for (std::size_t i = 0; i < track_count * lane_count; i += lanes_in<Floats>) {
      store(&rows[i / lane_count][i % lane_count], broadcast<Floats>(gain));
    }
  };
  fill(one_, 0);
  for (auto& rows : both_) fill(rows, -1);
}

RollBatch::RollBatch() { clear<BaselineCode::Floats>(); }

void RollBatch::add_own_steps(const SolvedTables& tables, const Climb& climb) {
  const Grid& grid = tables.grids[climb.tracks];
  const std::size_t here = grid.cell(climb);
  for (const auto [track, left] : climb.towers) {
    if (left == 0) continue;
    const std::size_t cell = here - grid.stride[track];
    one_[track][size_] = tables.gains[cell];
    for (const auto [other, other_left] : climb.towers) {
      if (other >= track && other_left > (other == track ? 1 : 0)) {
        both_[track][other][size_] = tables.gains[cell - grid.stride[other]];
      }
    }
  }
}

// A second step that cannot be taken is tabulated as a step of length 0, which saves a branch.
template <std::size_t Towers>
void RollBatch::add_new_tower(const SolvedTables& tables, const Climb climb) {
  const std::size_t lane = size_;
  const float* gains = tables.gains.data();
  for (TrackSet free = tables.paths.open() & ~climb.tracks; free != 0; free &= free - 1) {
    const std::size_t track = std::countr_zero(free);
    const Grid& grid = tables.grids[climb.tracks | track_bit(track)];
    const std::size_t left = tables.paths.step_count(track) - 1;
    std::size_t cell = grid.origin + left * grid.stride[track];
    SIMD_UNROLL
    for (std::size_t tower = 0; tower < Towers; ++tower) {
      cell += std::size_t{climb.towers[tower].left} * grid.stride[climb.towers[tower].track];
    }
    const auto and_step = [&](std::size_t other, std::size_t other_left) {
      both_[track][other][lane] =
          gains[cell - std::min<std::size_t>(other_left, 1) * grid.stride[other]];
    };
    one_[track][lane] = gains[cell];
    and_step(track, left);
    SIMD_UNROLL
    for (std::size_t tower = 0; tower < Towers; ++tower) {
      and_step(climb.towers[tower].track, climb.towers[tower].left);
    }
  }
}

void RollBatch::add_two_new_towers(const SolvedTables& tables, const Climb& climb) {
  for (TrackSet free = tables.paths.open() & ~climb.tracks; free != 0; free &= free - 1) {
    const std::size_t low = std::countr_zero(free);
    for (TrackSet higher = free & (free - 1); higher != 0; higher &= higher - 1) {
      const std::size_t high = std::countr_zero(higher);
      const Grid& grid = tables.grids[climb.tracks | track_bit(low) | track_bit(high)];
      both_[low][high][size_] =
          tables.gains[grid.cell(climb) + (tables.paths.step_count(low) - 1) * grid.stride[low] +
                       (tables.paths.step_count(high) - 1) * grid.stride[high]];
    }
  }
}

void RollBatch::add(const SolvedTables& tables, const Climb& climb) {
  add_own_steps(tables, climb);
  switch (climb.towers.size()) {
    case 0: add_new_tower<0>(tables, climb); break;
    case 1: add_new_tower<1>(tables, climb); break;
    case 2: add_new_tower<2>(tables, climb); break;
    default: break;
  }
  if (climb.towers.size() + 2 <= most_towers) add_two_new_towers(tables, climb);
  ++size_;
}

template <class Floats>
SIMD_KERNEL inline Floats RollBatch::average_gains(std::size_t lane) {
  const auto gains = [lane](const Lanes& row) SIMD_KERNEL { return load<Floats>(&row[lane]); };
  SIMD_UNROLL
  for (std::size_t low = 0; low < track_count; ++low) {
    SIMD_UNROLL
    for (std::size_t high = 0; high < track_count; ++high) {
      if (high < low) continue;
      const Floats both = larger(gains(both_[low][high]), gains(both_[high][low]));
      const Floats either = larger(gains(one_[low]), gains(one_[high]));
      store(&both_[low][high][lane], both < 0 ? either : both);
    }
  }
  const auto weighted_best = [&](const DistinctRoll& roll) SIMD_KERNEL {
    const auto gain = [&](std::size_t pairing) SIMD_KERNEL {
      return gains(both_[roll.pairings[pairing].low][roll.pairings[pairing].high]);
    };
    return broadcast<Floats>(roll.chance()) * larger(larger(gain(0), gain(1)), gain(2));
  };
  Floats sum{};
  SIMD_UNROLL
  for (std::size_t roll = 0; roll < distinct_roll_count; roll += 2) {
    sum += weighted_best(distinct_rolls[roll]) + weighted_best(distinct_rolls[roll + 1]);
  }
  return sum;
}

Lanes RollBatch::take_gains(Simd simd) {
  return run_with(simd, [this]<class Code>(Code) SIMD_KERNEL {
    using Floats = typename Code::Floats;
    Lanes gains;
    for (std::size_t lane = 0; lane < lane_count; lane += lanes_in<Floats>) {
      store(&gains[lane], this->average_gains<Floats>(lane));
    }
    this->clear<Floats>();
    return gains;
  });
}

}  // namespace slidestop::cantstop
