#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "rules/slide5/state.hpp"
#include "simd.hpp"

namespace slidestop::slide5 {

/// A position as two bitboards, relative to the side to move. Within the engine, moves are lanes:
/// slot 1 is lane 0.
struct Board {
  Cells mine = 0;
  Cells theirs = 0;

  static Board of(const State& state) {
    return {state.chips(state.to_move()), state.chips(other(state.to_move()))};
  }

  /// The board after a null move: the same chips, with the opponent to move.
  Board passed() const { return {theirs, mine}; }

  int chips() const { return std::popcount(mine | theirs); }
  std::uint64_t key() const { return std::uint64_t{theirs} << cell_count | mine; }
  bool operator==(const Board&) const = default;
};

/// A set of lanes, one bit each.
using LaneSet = unsigned;
inline constexpr LaneSet all_lanes = (1U << slot_count) - 1;

constexpr bool has_lane(LaneSet lanes, int lane) { return (lanes >> lane & 1U) != 0; }

template <typename Test>
LaneSet lanes_where(LaneSet among, Test test) {
  for (int lane = 0; lane < slot_count; ++lane) {
    if (has_lane(among, lane) && !test(lane)) among &= ~(1U << lane);
  }
  return among;
}

template <typename Test>
bool any_lane(LaneSet among, Test test) {
  for (; among != 0; among &= among - 1) {
    if (test(std::countr_zero(among))) return true;
  }
  return false;
}

/// The ten lanes in rising order of `rank`.
template <typename Rank>
std::array<int, slot_count> lanes_by(Rank rank) {
  std::array<int, slot_count> keys{};
  for (int lane = 0; lane < slot_count; ++lane) keys[lane] = rank(lane) * 16 + lane;
  // Counting the smaller keys is branchless, so it beats a sort at this size.
  std::array<int, slot_count> lanes{};
  for (int lane = 0; lane < slot_count; ++lane) {
    lanes[std::count_if(keys.begin(), keys.end(), [&](int key) { return key < keys[lane]; })] =
        lane;
  }
  return lanes;
}

/// The first lane in `order` that is in `among`, which must not be empty.
inline int first_of(const std::array<int, slot_count>& order, LaneSet among) {
  for (const int lane : order) {
    if (has_lane(among, lane)) return lane;
  }
  return order.front();
}

/// Reflects cells left to right. A cell n steps left of the middle moves to its number plus 6n:
///
///     steps  4   2   0   2   4
///     cell   0   6  12  18  24
constexpr Cells mirrored(Cells cells) {
  constexpr std::array<Cells, 5> left_of_middle{0x111110, 0x8888, 0x444, 0x22, 0x1};
  Cells image = cells & left_of_middle[0];
  for (int steps = 1; steps < lane_length; ++steps) {
    image |=
        (cells & left_of_middle[steps]) << 6 * steps | (cells >> 6 * steps & left_of_middle[steps]);
  }
  return image;
}

/// In the mirror, lane n becomes lane 9 - n.
constexpr Board mirrored(Board board) { return {mirrored(board.mine), mirrored(board.theirs)}; }

/// Move generation: the ten positions that can follow a board, all computed at once.
class Successors {
 public:
  explicit Successors(Board board);

  /// Selects the inlined constructor. Only the innermost loops are worth the larger code.
  struct Inlined {};
  SIMD_KERNEL Successors(Board board, Inlined) {
    const Cells gaps = ~(board.mine | board.theirs);
    const bool penalty = std::popcount(board.mine) == chips_per_side;
    const std::array<SideShift, 2> pushes{push_left_lanes(gaps), push_right_lanes(gaps)};
    const Cells my_left = pushes[0].apply(board.mine, board.mine << 1, !penalty);
    const Cells their_left = pushes[0].apply(board.theirs, board.theirs << 1, penalty);
    const Cells my_right = pushes[1].apply(board.mine, board.mine >> lane_length, !penalty);
    const Cells their_right = pushes[1].apply(board.theirs, board.theirs >> lane_length, penalty);

    // The loop is branchless and padded to 16, so that compilers vectorise it.
    unsigned endings = 0;
    for (std::size_t lane = 0; lane < padded; ++lane) {
      const Cells left = left_lanes[lane];
      const Cells right = right_lanes[lane];
      const Cells still = ~(left | right);
      mover_chips_[lane] = (board.mine & still) | (my_left & left) | (my_right & right);
      opponent_chips_[lane] = (board.theirs & still) | (their_left & left) | (their_right & right);
      endings |= (all_if_five(mover_chips_[lane]) & lane_bits[lane]) |
                 (all_if_five(opponent_chips_[lane]) & lane_bits[lane] << padded);
    }
    winning_ = endings & all_lanes;
    losing_ = endings >> padded & ~winning_;
  }

  /// The board after playing `lane`, relative to the opponent, who is then to move.
  Board operator[](int lane) const { return {opponent_chips_[lane], mover_chips_[lane]}; }

  /// The moves that end the game at once, and those that do not.
  LaneSet winning() const { return winning_; }
  LaneSet losing() const { return losing_; }
  LaneSet continuing() const { return all_lanes & ~(winning_ | losing_); }

 private:
  static constexpr std::size_t padded = 16;
  using PerLane = std::array<Cells, padded>;
  static constexpr Cells left_entries = 0x108421;
  static constexpr Cells right_entries = 0x1f00000;
  static constexpr PerLane left_lanes{0x1f, 0x1f << 5, 0x1f << 10, 0x1f << 15, 0x1f << 20};
  static constexpr PerLane right_lanes{0,
                                       0,
                                       0,
                                       0,
                                       0,
                                       left_entries,
                                       left_entries << 1,
                                       left_entries << 2,
                                       left_entries << 3,
                                       left_entries << 4};
  static constexpr PerLane lane_bits{1, 2, 4, 8, 16, 32, 64, 128, 256, 512};

  /// A push in five parallel lanes at once. A cell changes if no gap lies between it and its slot:
  ///
  ///     lane     x o . x .
  ///     changed  1 1 1 0 0
  struct SideShift {
    Cells entries;
    Cells changed;

    constexpr Cells apply(Cells chips, Cells shifted, bool enters) const {
      return (chips & ~changed) | (shifted & changed & ~entries) | (enters ? entries : 0);
    }
  };

  static constexpr SideShift push_left_lanes(Cells gaps) {
    // Adding 1 to a lane's first four cells carries along the chips and stops at the gap.
    const Cells chips = ~gaps & left_entries * 0xf;
    return {left_entries, chips ^ (chips + left_entries)};
  }

  static constexpr SideShift push_right_lanes(Cells gaps) {
    Cells behind_gap = (gaps & (cell_bit(cell_count) - 1)) >> lane_length;
    behind_gap |= behind_gap >> lane_length;
    behind_gap |= behind_gap >> 2 * lane_length;
    return {right_entries, ~behind_gap};
  }

  static constexpr unsigned all_if_five(Cells chips) {
    const auto fives = [chips](int step, Cells starts) {
      const Cells twos = chips & chips >> step;
      return twos & twos >> 2 * step & chips >> 4 * step & starts;
    };
    return (fives(1, left_entries) | fives(5, 0x1f) | fives(6, 0x1) | fives(4, 0x10)) != 0 ? ~0U
                                                                                           : 0U;
  }

  PerLane mover_chips_;
  PerLane opponent_chips_;
  LaneSet winning_;
  LaneSet losing_;
};

}  // namespace slidestop::slide5
