#include "slide5/solver/retrograde_solver.hpp"

#include <algorithm>
#include <bit>

namespace slidestop::slide5 {
namespace {

SIMD_KERNEL inline unsigned chip_played(Insertion insertion, std::uint32_t colouring) {
  const bool penalty = std::popcount(colouring) == insertion.penalty_ones;
  return insertion.colour != penalty ? 1 : 0;
}

/// Moves the colourings that were `found` from one plane to the other, and adds them to `list`.
void settle(const std::vector<std::uint32_t>& found, Plane undecided, Plane decided,
            std::vector<std::uint32_t>& list) {
  for (const std::uint32_t colouring : found) {
    clear_bit(undecided, colouring);
    set_bit(decided, colouring);
  }
  list.insert(list.end(), found.begin(), found.end());
}

}  // namespace

RetrogradeSolver::RetrogradeSolver(const Geometry& geometry, Shape shape, const ShapePlanes& planes)
    : planes_(planes),
      attack_(geometry, shape, Role::attacker),
      defence_(geometry, shape, Role::defender) {
  const BitList order = geometry.cell_order(shape);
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

// No test of a position can be predicted. So these loops write every candidate, and count only
// those that pass.

SIMD_KERNEL inline RetrogradeSolver::Colourings RetrogradeSolver::predecessors(
    const Colourings& after, const FullLane& lane, Insertion insertion, ConstPlane among) {
  const auto bits = lane.bits;
  const std::uint32_t others = ~lane.mask;
  const std::uint32_t dropped = lane.spread[1U << (lane.length - 1)];
  Colourings found(2 * after.size());
  std::size_t count = 0;
  for (const std::uint32_t colouring : after) {
    const unsigned pattern = colouring_of(colouring, bits);
    const std::uint32_t undone = (colouring & others) | lane.spread[pattern >> 1];
    for (const std::uint32_t before : {undone, undone | dropped}) {
      const unsigned right_chip = ~(chip_played(insertion, before) ^ pattern);
      found[count] = before;
      count += right_chip & (test_bit(among, before) ? 1U : 0U);
    }
  }
  found.resize(count);
  return found;
}

SIMD_KERNEL inline void RetrogradeSolver::keep_if_slide_loses(Colourings& colourings,
                                                              const FullLane& lane) const {
  const auto bits = lane.bits;
  const std::uint32_t others = ~lane.mask;
  const unsigned whole_lane = (1U << lane.length) - 1;
  const Insertion defence = defence_;
  std::size_t count = 0;
  for (const std::uint32_t colouring : colourings) {
    const unsigned slid = colouring_of(colouring, bits) << 1 | chip_played(defence, colouring);
    colourings[count] = colouring;
    count += test_bit(planes_.wins, (colouring & others) | lane.spread[slid & whole_lane]) ? 1 : 0;
  }
  colourings.resize(count);
}

SIMD_KERNEL inline RetrogradeSolver::Colourings RetrogradeSolver::next_round(
    const Colourings& newest) const {
  Colourings lost;
  for (const FullLane& lane : lanes_) {
    Colourings found = predecessors(newest, lane, defence_, planes_.may_lose);
    for (const FullLane& other : lanes_) {
      if (&other != &lane) keep_if_slide_loses(found, other);
    }
    settle(found, planes_.may_lose, planes_.losses, lost);
  }
  Colourings won;
  for (const FullLane& lane : lanes_)
    settle(predecessors(lost, lane, attack_, planes_.may_win), planes_.may_win, planes_.wins, won);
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
