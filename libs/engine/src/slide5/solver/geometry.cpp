#include "slide5/solver/geometry.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <iterator>

namespace slidestop::slide5 {

Geometry::Geometry(unsigned side, unsigned chip_limit)
    : side_(side), chip_limit_(chip_limit), lanes_(std::size_t{2} * side) {
  const unsigned last = side - 1;
  std::array<Shape, 2> diagonals{};
  for (unsigned lane = 0; lane < side; ++lane) {
    for (unsigned step = 0; step < side; ++step) {
      lanes_[lane].push_back(lane * side + step);
      lanes_[side + lane].push_back((last - step) * side + lane);
      mirrored_.push_back((last - step) * side + last - lane);
    }
    diagonals[0] |= 1U << (lane * side + lane);
    diagonals[1] |= 1U << (lane * side + last - lane);
  }
  for (const LaneCells& lane : lanes_) {
    lines_.push_back(0);
    for (const unsigned cell : lane) lines_.back() |= 1U << cell;
  }
  lines_.insert(lines_.end(), diagonals.begin(), diagonals.end());

  // Cells far from the slots affect the result least, so as low bits they also compress best.
  for (unsigned distance = 0; distance <= 2 * last; ++distance) {
    for (unsigned row = 0; row < side; ++row) {
      for (unsigned column = 0; column < side; ++column) {
        if (row + last - column == distance)
          outermost_first_.push_back(static_cast<std::uint8_t>(row * side + column));
      }
    }
  }
}

Shape Geometry::mirror(Shape shape) const {
  Shape image = 0;
  for (; shape != 0; shape &= shape - 1) {
    image |= 1U << mirror_cell(static_cast<unsigned>(std::countr_zero(shape)));
  }
  return image;
}

std::vector<Shape> Geometry::grown(Shape shape) const {
  const Shape image = mirror(shape);
  std::vector<Shape> found;
  found.reserve(lanes_.size());
  for (const LaneCells& lane : lanes_) {
    const auto gap =
        std::ranges::find_if(lane, [&](unsigned cell) { return (shape >> cell & 1U) == 0; });
    if (gap != lane.end())
      found.push_back(std::min(shape | 1U << *gap, image | 1U << mirror_cell(*gap)));
  }
  return found;
}

std::vector<std::vector<Shape>> Geometry::shapes() const {
  std::vector<std::vector<Shape>> by_chips(cells() + 1);
  by_chips[0] = {0};
  for (unsigned chips = 0; chips < cells(); ++chips) {
    std::vector<Shape>& next = by_chips[chips + 1];
    for (const Shape shape : by_chips[chips])
      std::ranges::copy(grown(shape), std::back_inserter(next));
    std::sort(next.begin(), next.end());
    next.erase(std::unique(next.begin(), next.end()), next.end());
    next.shrink_to_fit();
  }
  return by_chips;
}

BitList Geometry::cell_order(Shape shape) const {
  Shape in_one = 0;
  Shape in_two = 0;
  for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
    if ((shape & lines_[lane]) != lines_[lane]) continue;
    in_two |= in_one & lines_[lane];
    in_one |= lines_[lane];
  }
  // To avoid a branch, a cell outside the group is stored too, and the next one overwrites it.
  BitList order;
  std::size_t count = 0;
  for (const Shape group : {shape & ~in_one, in_one & ~in_two, in_two}) {
    for (const std::uint8_t cell : outermost_first_) {
      order[count] = cell;
      count += group >> cell & 1U;
    }
  }
  order.truncate(count);
  return order;
}

}  // namespace slidestop::slide5
