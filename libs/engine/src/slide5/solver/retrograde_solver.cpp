#include "slide5/solver/retrograde_solver.hpp"

#include <algorithm>
#include <bit>

namespace slidestop::slide5 {
namespace {

SIMD_KERNEL inline unsigned chip_played(Insertion insertion, std::uint32_t colouring) {
  const bool penalty = std::popcount(colouring) == insertion.penalty_ones;
  return insertion.colour != penalty ? 1 : 0;
}

}  // namespace

RetrogradeSolver::RetrogradeSolver(const Geometry& geometry, Shape shape, const ShapePlanes& planes)
    : planes_(planes),
      attack_(geometry, shape, Role::attacker),
      defence_(geometry, shape, Role::defender) {
  const std::vector<unsigned> order = geometry.cell_order(shape);
  for (std::size_t slot = 0; slot < geometry.lanes().size(); ++slot) {
    if ((geometry.lines()[slot] & ~shape) != 0) continue;
    FullLane& lane = lanes_.emplace_back();
    lane.bits.fill(31);  // Always 0, for the lanes of a smaller board.
    for (const unsigned cell : geometry.lanes()[slot]) {
      const std::uint32_t bit = colouring_of(1U << cell, order);
      const unsigned patterns = 1U << lane.length;
      for (unsigned low = 0; low < patterns; ++low) {
        lane.spread[patterns + low] = lane.spread[low] | bit;
      }
      lane.bits[lane.length++] = static_cast<unsigned>(std::countr_zero(bit));
      lane.mask |= bit;
    }
  }
}

template <typename Visit>
SIMD_KERNEL inline void RetrogradeSolver::for_each_predecessor(const Colourings& after,
                                                               Insertion insertion,
                                                               ConstPlane among,
                                                               Visit visit) const {
  for (const FullLane& lane : lanes_) {
    const auto bits = lane.bits;
    const std::uint32_t others = ~lane.mask;
    const std::uint32_t dropped = lane.spread[1U << (lane.length - 1)];
    for (const std::uint32_t colouring : after) {
      const unsigned pattern = colouring_of(colouring, bits);
      const std::uint32_t undone = (colouring & others) | lane.spread[pattern >> 1];
      for (const std::uint32_t before : {undone, undone | dropped}) {
        // One rare branch in place of two that cannot be predicted.
        const unsigned right_chip = ~(chip_played(insertion, before) ^ pattern);
        if ((right_chip & (test_bit(among, before) ? 1U : 0U)) != 0) visit(before);
      }
    }
  }
}

SIMD_KERNEL inline bool RetrogradeSolver::every_slide_loses(std::uint32_t colouring) const {
  const unsigned chip = chip_played(defence_, colouring);
  bool loses = true;
  for (const FullLane& lane : lanes_) {
    const unsigned slid =
        (colouring_of(colouring, lane.bits) << 1 | chip) & ((1U << lane.length) - 1);
    loses &= test_bit(planes_.wins, (colouring & ~lane.mask) | lane.spread[slid]);
  }
  return loses;
}

SIMD_KERNEL inline RetrogradeSolver::Colourings RetrogradeSolver::next_round(
    const Colourings& newest) const {
  Colourings lost;
  for_each_predecessor(newest, defence_, planes_.may_lose,
                       [&](std::uint32_t colouring) SIMD_KERNEL {
                         if (!every_slide_loses(colouring)) return;
                         clear_bit(planes_.may_lose, colouring);
                         set_bit(planes_.losses, colouring);
                         lost.push_back(colouring);
                       });
  Colourings won;
  for_each_predecessor(lost, attack_, planes_.may_win, [&](std::uint32_t colouring) SIMD_KERNEL {
    clear_bit(planes_.may_win, colouring);
    set_bit(planes_.wins, colouring);
    won.push_back(colouring);
  });
  return won;
}

std::vector<SlowWin> RetrogradeSolver::solve(Simd simd, std::vector<std::uint32_t> newest,
                                             unsigned round) const {
  std::vector<SlowWin> slow;
  for (; !newest.empty(); ++round) {
    if (round > quick_rounds) {
      for (const std::uint32_t colouring : newest) slow.push_back({colouring, round});
    }
    newest = run_with(simd, [&](auto /*code*/) SIMD_KERNEL { return next_round(newest); });
  }
  std::sort(slow.begin(), slow.end(),
            [](SlowWin one, SlowWin other) { return one.colouring < other.colouring; });
  return slow;
}

}  // namespace slidestop::slide5
