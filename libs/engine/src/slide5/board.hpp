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
  using Ints = BaselineCode::Ints;
  constexpr std::size_t vectors = (slot_count + lanes_in<Ints> - 1) / lanes_in<Ints>;
  std::array<int, vectors * lanes_in<Ints>> keys{};
  SIMD_UNROLL
  for (int lane = 0; lane < slot_count; ++lane) keys[lane] = rank(lane) * 16 + lane;
  // Counting the smaller keys is branchless, so it beats a sort at this size.
  std::array<int, keys.size()> places;
  SIMD_UNROLL
  for (std::size_t first = 0; first < keys.size(); first += lanes_in<Ints>) {
    Ints smaller_keys{};
    SIMD_UNROLL
    for (int lane = 0; lane < slot_count; ++lane)
      smaller_keys -= keys[lane] < load<Ints>(&keys[first]);
    store(&places[first], smaller_keys);
  }
  std::array<int, slot_count> lanes{};
  SIMD_UNROLL
  for (int lane = 0; lane < slot_count; ++lane) lanes[places[lane]] = lane;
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
  SIMD_UNROLL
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

  /// For use inside a kernel. Only the innermost loops are worth the larger code.
  template <class Code>
  SIMD_KERNEL Successors(Board board, Code /*code*/) {
    using Chips = typename Code::UnsignedInts;
    const Cells gaps = ~(board.mine | board.theirs);
    const bool penalty = std::popcount(board.mine) == chips_per_side;
    const std::array<SideShift, 2> pushes{push_left_lanes(gaps), push_right_lanes(gaps)};
    const Cells my_left = pushes[0].apply(board.mine, board.mine << 1, !penalty);
    const Cells their_left = pushes[0].apply(board.theirs, board.theirs << 1, penalty);
    const Cells my_right = pushes[1].apply(board.mine, board.mine >> lane_length, !penalty);
    const Cells their_right = pushes[1].apply(board.theirs, board.theirs >> lane_length, penalty);

    LaneSet my_fives = 0;
    LaneSet their_fives = 0;
    SIMD_UNROLL
    for (std::size_t lane = 0; lane < slot_count; lane += lanes_in<Chips>) {
      const auto left = load<Chips>(&left_lanes[lane]);
      const auto right = load<Chips>(&right_lanes[lane]);
      const Chips still = ~(left | right);
      const auto after = [&](Cells before, Cells pushed_left, Cells pushed_right) SIMD_KERNEL {
        return (broadcast<Chips>(before) & still) | (broadcast<Chips>(pushed_left) & left) |
               (broadcast<Chips>(pushed_right) & right);
      };
      const Chips mine = after(board.mine, my_left, my_right);
      const Chips theirs = after(board.theirs, their_left, their_right);
      store(&mover_chips_[lane], mine);
      store(&opponent_chips_[lane], theirs);
      my_fives |= Code::true_lanes(typename Code::Ints(starts_of_fives(mine)) > 0) << lane;
      their_fives |= Code::true_lanes(typename Code::Ints(starts_of_fives(theirs)) > 0) << lane;
    }
    winning_ = my_fives & all_lanes;
    losing_ = their_fives & all_lanes & ~winning_;
  }

  /// The board after playing `lane`, relative to the opponent, who is then to move.
  Board operator[](int lane) const { return {opponent_chips_[lane], mover_chips_[lane]}; }

  /// The moves that end the game at once, and those that do not.
  LaneSet winning() const { return winning_; }
  LaneSet losing() const { return losing_; }
  LaneSet continuing() const { return all_lanes & ~(winning_ | losing_); }

 private:
  using PerLane = std::array<Cells, 16>;  ///< Padded to whole vectors.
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

  template <class Chips>
  SIMD_KERNEL static Chips starts_of_fives(Chips chips) {
    const auto fives = [&](int step, Cells starts) SIMD_KERNEL {
      const Chips twos = chips & chips >> step;
      return twos & twos >> 2 * step & chips >> 4 * step & starts;
    };
    return fives(1, left_entries) | fives(5, 0x1f) | fives(6, 0x1) | fives(4, 0x10);
  }

  PerLane mover_chips_;
  PerLane opponent_chips_;
  LaneSet winning_;
  LaneSet losing_;
};

}  // namespace slidestop::slide5
