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

/// Fibonacci hashing: the high bits are the best mixed.
constexpr std::uint64_t hash_of(std::uint64_t key) { return key * 0x9e3779b97f4a7c15; }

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
    const Pushed<Cells> my = pushed(board.mine, gaps, !penalty);
    const Pushed<Cells> their = pushed(board.theirs, gaps, penalty);

    LaneSet my_fives = 0;
    LaneSet their_fives = 0;
    SIMD_UNROLL
    for (std::size_t lane = 0; lane < slot_count; lane += lanes_in<Chips>) {
      const auto left = load<Chips>(&left_lanes[lane]);
      const auto right = load<Chips>(&right_lanes[lane]);
      const Chips still = ~(left | right);
      const auto after = [&](Cells before, Pushed<Cells> moved) SIMD_KERNEL {
        return (broadcast<Chips>(before) & still) | (broadcast<Chips>(moved.left) & left) |
               (broadcast<Chips>(moved.right) & right);
      };
      const Chips mine = after(board.mine, my);
      const Chips theirs = after(board.theirs, their);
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

  /// The moves after which, if the opponent answers in `answer`, the mover may have five or be one
  /// move from it. It errs only by listing too many. The answer must not bring the penalty.
  template <class Code>
  SIMD_KERNEL LaneSet near_five_after(int answer, Code /*code*/) const {
    using Chips = typename Code::UnsignedInts;
    const auto left = broadcast<Chips>(left_lanes[answer]);
    const auto right = broadcast<Chips>(right_lanes[answer]);
    LaneSet near = 0;
    SIMD_UNROLL
    for (std::size_t lane = 0; lane < slot_count; lane += lanes_in<Chips>) {
      auto mine = load<Chips>(&mover_chips_[lane]);
      auto all = mine | load<Chips>(&opponent_chips_[lane]);
      const Chips gaps = ~all;
      const auto after = [&](Chips before, bool enters) SIMD_KERNEL {
        const Pushed<Chips> moved = pushed(before, gaps, enters);
        return (before & ~(left | right)) | (moved.left & left) | (moved.right & right);
      };
      mine = after(mine, false);
      all = after(all, true);
      const Pushed<Chips> next = pushed(mine, ~all, true);
      const Chips starts = starts_of_near_fives(mine, mine | next.left | next.right);
      near |= Code::true_lanes(typename Code::Ints(starts) > 0) << lane;
    }
    return near & all_lanes;
  }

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

  /// One colour's chips after a push in all five lanes of a side, on a board or a vector of them.
  template <class Chips>
  struct Pushed {
    Chips left;
    Chips right;
  };

  /// `enters` says whether the new chips have this colour. A cell changes if no gap lies between it
  /// and its slot:
  ///
  ///     lane     x o . x .
  ///     changed  1 1 1 0 0
  template <class Chips>
  SIMD_KERNEL static Pushed<Chips> pushed(Chips chips, Chips gaps, bool enters) {
    const auto push = [&](Cells entries, Chips changed, Chips shifted) SIMD_KERNEL {
      return (chips & ~changed) | (shifted & changed & ~entries) | (enters ? entries : 0);
    };
    // Adding 1 to a lane's first four cells carries along the chips and stops at the gap.
    const Chips first_four = ~gaps & left_entries * 0xf;
    Chips behind_gap = (gaps & (cell_bit(cell_count) - 1)) >> lane_length;
    behind_gap |= behind_gap >> lane_length;
    behind_gap |= behind_gap >> 2 * lane_length;
    return {push(left_entries, first_four ^ (first_four + left_entries), chips << 1),
            push(right_entries, ~behind_gap, chips >> lane_length)};
  }

  /// The union of `find(step, starts)` over the four directions: `step` leads from one cell of a
  /// line to the next, and `starts` has the lines' first cells.
  template <class Find>
  SIMD_KERNEL static auto in_any_direction(Find find) {
    return find(1, left_entries) | find(5, 0x1f) | find(6, 0x1) | find(4, 0x10);
  }

  template <class Chips>
  SIMD_KERNEL static Chips starts_of_fives(Chips chips) {
    return in_any_direction([&](int step, Cells starts) SIMD_KERNEL {
      const Chips twos = chips & chips >> step;
      return twos & twos >> 2 * step & chips >> 4 * step & starts;
    });
  }

  /// The same for lines that have four cells in `chips`, and the fifth in `reachable`.
  template <class Chips>
  SIMD_KERNEL static Chips starts_of_near_fives(Chips chips, Chips reachable) {
    return in_any_direction([&](int step, Cells starts) SIMD_KERNEL {
      const Chips twos = chips & chips >> step;
      const Chips near_twos = (chips & reachable >> step) | (reachable & chips >> step);
      const Chips fours = twos & twos >> 2 * step;
      const Chips near_fours = (twos & near_twos >> 2 * step) | (near_twos & twos >> 2 * step);
      return ((fours & reachable >> 4 * step) | (near_fours & chips >> 4 * step)) & starts;
    });
  }

  PerLane mover_chips_;
  PerLane opponent_chips_;
  LaneSet winning_;
  LaneSet losing_;
};

}  // namespace slidestop::slide5
