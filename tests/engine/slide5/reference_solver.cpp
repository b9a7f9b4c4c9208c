#include "reference_solver.hpp"

#include <algorithm>
#include <bit>

namespace slidestop::slide5 {

ReferenceSolver::ReferenceSolver(int side, int chip_limit, int fewest_chips)
    : chip_limit_(chip_limit), lanes_(2 * side), lines_(2 * side + 2) {
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const int cell = row * side + column;
      lanes_[row].push_back(cell);
      lanes_[side + column].insert(lanes_[side + column].begin(), cell);
      lines_[row] |= 1U << cell;
      lines_[side + column] |= 1U << cell;
      if (row == column) lines_[2 * side] |= 1U << cell;
      if (row + column == side - 1) lines_[2 * side + 1] |= 1U << cell;
    }
  }
  // A shape with another chip is a greater number, and so is solved earlier.
  for (unsigned occupied = 1U << side * side; occupied-- > 0;) {
    if (std::popcount(occupied) >= fewest_chips && is_joined_up(occupied)) solve(occupied);
  }
}

bool ReferenceSolver::is_joined_up(unsigned occupied) const {
  unsigned joined = 0;
  for (const std::vector<int>& lane : lanes_) {
    for (const int cell : lane) {
      if ((occupied >> cell & 1) == 0) break;
      joined |= 1U << cell;
    }
  }
  return joined == occupied;
}

bool ReferenceSolver::has_line(unsigned chips) const {
  return std::ranges::any_of(lines_, [&](unsigned line) { return (chips & line) == line; });
}

ReferenceSolver::Chips ReferenceSolver::after(Chips chips, const std::vector<int>& lane) const {
  Chips next{chips.theirs, chips.mine};
  bool carrying_mine = std::popcount(chips.mine) < chip_limit_;
  for (const int cell : lane) {
    const unsigned bit = 1U << cell;
    (carrying_mine ? next.theirs : next.mine) |= bit;
    (carrying_mine ? next.mine : next.theirs) &= ~bit;
    if (((chips.mine | chips.theirs) & bit) == 0) break;
    carrying_mine = (chips.mine & bit) != 0;
  }
  return next;
}

void ReferenceSolver::solve(unsigned occupied) {
  std::vector<Entry>& results = results_[occupied];
  results.resize(occupied + 1);
  std::vector<unsigned> open;
  for (unsigned mine = 0; mine <= occupied; ++mine) {
    const unsigned theirs = occupied ^ mine;
    if ((mine & ~occupied) != 0) continue;
    if (std::max(std::popcount(mine), std::popcount(theirs)) > chip_limit_) continue;
    results[mine].legal = true;
    if (has_line(theirs) || has_line(mine)) {
      results[mine].value = has_line(theirs) ? -1 : 1;
    } else {
      open.push_back(mine);
      penalties_ += std::popcount(mine) == chip_limit_ ? 1 : 0;
    }
  }
  for (int round = 1;; ++round) {
    const bool won = settle(occupied, open, 1, round);
    if (!settle(occupied, open, -1, round) && !won) return;
  }
}

/// Assigns `value` to the open positions now proven to have it. Returns whether there were any.
bool ReferenceSolver::settle(unsigned occupied, std::vector<unsigned>& open, int value, int round) {
  std::vector<const std::vector<Entry>*> successors;
  for (const std::vector<int>& lane : lanes_) {
    const Chips next = after({0, occupied}, lane);
    successors.push_back(&results_.at(next.mine | next.theirs));
  }
  std::vector<Entry>& results = results_[occupied];
  return 0 < std::erase_if(open, [&](unsigned mine) {
           int best = -1;
           for (std::size_t slot = 0; slot < lanes_.size() && best < 1; ++slot) {
             const Chips next = after({mine, occupied ^ mine}, lanes_[slot]);
             best = std::max(best, -(*successors[slot])[next.mine].value);
           }
           if (best != value) return false;
           results[mine] = {static_cast<std::int8_t>(value), static_cast<std::uint8_t>(round),
                            true};
           return true;
         });
}

}  // namespace slidestop::slide5
