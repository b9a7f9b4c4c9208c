#include "solution.hpp"

#include <algorithm>

#include "slide5/solver/layer_solver.hpp"

namespace slidestop::slide5 {

int Sample::best_result() const {
  return (results & 0xaaaaa) != 0 ? 2 : std::min<int>(static_cast<int>(results), 1);
}

Solution::Solution() : numbers_(cell_bit(cell_count)) {
  const Geometry geometry;
  const auto shapes = geometry.shapes();
  Layer above;
  for (int chips = cell_count; chips >= 0; --chips) {
    Layer layer(shapes[chips], memory_);
    LayerSolver{.geometry = geometry, .keeps_above = true}.solve(layer, above);
    above = layer;

    for (std::size_t number = 0; number < shapes[chips].size(); ++number) {
      const Shape shape = shapes[chips][number];
      BitList order = geometry.cell_order(shape);
      for (const Shape image : {shape, geometry.mirror(shape)}) {
        numbers_[image] = static_cast<std::uint32_t>(entries_.size());
        entries_.push_back({.wins = layer.wins(number), .losses = layer.losses(number)});
        entries_.back().order.fill(cell_count);
        std::ranges::copy(order, entries_.back().order.begin());
        for (std::uint8_t& cell : order)
          cell = static_cast<std::uint8_t>(geometry.mirror_cell(cell));
      }
    }
  }
}

bool Solution::wins(Board board) const {
  const ShapeEntry& entry = entry_of(board);
  return test_bit(entry.wins, colouring_of(board.mine, entry.order));
}

Sample Solution::label(Board board) const {
  // In three passes, so that the ten moves' cache misses overlap.
  const Successors next(board);
  std::array<const ShapeEntry*, slot_count> entries{};
  for (int lane = 0; lane < slot_count; ++lane) {
    entries[lane] = &entry_of(next[lane]);
    __builtin_prefetch(entries[lane]);
  }
  std::array<std::uint32_t, slot_count> mine{};
  std::array<std::uint32_t, slot_count> theirs{};
  for (int lane = 0; lane < slot_count; ++lane) {
    mine[lane] = colouring_of(next[lane].theirs, entries[lane]->order);
    theirs[lane] = mine[lane] ^ (cell_bit(next[lane].chips()) - 1);
    __builtin_prefetch(&entries[lane]->losses[mine[lane] >> low_bits]);
    __builtin_prefetch(&entries[lane]->wins[theirs[lane] >> low_bits]);
  }
  Sample sample{board};
  for (int lane = 0; lane < slot_count; ++lane) {
    const unsigned won = test_bit(entries[lane]->losses, mine[lane]) ? 1 : 0;
    const unsigned lost = test_bit(entries[lane]->wins, theirs[lane]) ? 1 : 0;
    sample.results |= (1 + won - lost) << 2 * lane;
  }
  return sample;
}

}  // namespace slidestop::slide5
