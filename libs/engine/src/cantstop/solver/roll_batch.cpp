#include "roll_batch.hpp"

#include <algorithm>
#include <bit>

namespace slidestop::cantstop {

void RollBatch::clear() {
  size_ = 0;
  for (Row& row : one_) Lanes{}.store(row.data());
  for (auto& rows : both_) {
    for (Row& row : rows) Lanes::all(-1).store(row.data());
  }
}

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
    for (std::size_t tower = 0; tower < Towers; ++tower) {
      cell += std::size_t{climb.towers[tower].left} * grid.stride[climb.towers[tower].track];
    }
    const auto and_step = [&](std::size_t other, std::size_t other_left) {
      both_[track][other][lane] =
          gains[cell - std::min<std::size_t>(other_left, 1) * grid.stride[other]];
    };
    one_[track][lane] = gains[cell];
    and_step(track, left);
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

Lanes RollBatch::take_gains(Simd simd) {
  Lanes total{};
  run_with(simd, [&](auto /*code*/) {
#pragma GCC unroll 11
    for (std::size_t low = 0; low < track_count; ++low) {
      for (std::size_t high = low; high < track_count; ++high) {
        float* pairing = both_[low][high].data();
        const Lanes both = larger(Lanes::load(pairing), Lanes::load(both_[high][low].data()));
        const Lanes either = larger(Lanes::load(one_[low].data()), Lanes::load(one_[high].data()));
        unless_negative(both, either).store(pairing);
      }
    }
    const auto weighted_best = [&](const DistinctRoll& roll) {
      const auto gain = [&](std::size_t pairing) {
        return Lanes::load(both_[roll.pairings[pairing].low][roll.pairings[pairing].high].data());
      };
      return Lanes::all(roll.chance()) * larger(larger(gain(0), gain(1)), gain(2));
    };
    Lanes sum{};
#pragma GCC unroll 63
    for (std::size_t roll = 0; roll < distinct_roll_count; roll += 2) {
      sum = sum + (weighted_best(distinct_rolls[roll]) + weighted_best(distinct_rolls[roll + 1]));
    }
    total = sum;
    clear();
  });
  return total;
}

}  // namespace slidestop::cantstop
