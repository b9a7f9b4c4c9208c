#pragma once

#include <cstdint>
#include <vector>

#include "small_list.hpp"

namespace slidestop::slide5 {

/// A bitboard of the occupied cells, whatever their colours. A *colouring* of a shape has one bit
/// for each occupied cell, which gives that chip's colour.
using Shape = std::uint32_t;

/// The cells of a lane, from its slot to its far end.
using LaneCells = std::vector<unsigned>;

/// Cells, or bits of a colouring.
using BitList = SmallList<std::uint8_t, 32>;

/// The board as the solver sees it. The size is a parameter so that tests can solve a small board
/// with both this solver and a reference one.
class Geometry {
 public:
  explicit Geometry(unsigned side = 5, unsigned chip_limit = 16);

  unsigned side() const { return side_; }
  unsigned cells() const { return side_ * side_; }
  unsigned chip_limit() const { return chip_limit_; }
  const std::vector<LaneCells>& lanes() const { return lanes_; }

  /// The lanes in slot order, then the two diagonals.
  const std::vector<Shape>& lines() const { return lines_; }

  /// Reflects left to right, which swaps the two sides' slots and changes no result.
  unsigned mirror_cell(unsigned cell) const { return mirrored_[cell]; }
  Shape mirror(Shape shape) const;

  /// For each lane that is not full, the shape after a move there, or its mirror image if that is
  /// less.
  std::vector<Shape> grown(Shape shape) const;

  /// The shapes that play can produce, by number of chips. Of a shape and its mirror image only
  /// the lesser is listed. Each list is sorted.
  std::vector<std::vector<Shape>> shapes() const;

  /// A shape's cells in the order of their bits in a colouring. Cells that a move in a full lane
  /// leaves alone come first, because a low bit costs more to move than a high one.
  BitList cell_order(Shape shape) const;

 private:
  unsigned side_;
  unsigned chip_limit_;
  std::vector<LaneCells> lanes_;
  std::vector<Shape> lines_;
  std::vector<unsigned> mirrored_;
  BitList outermost_first_;
};

/// Packs the cells of `chips` into a colouring: bit i says whether `order[i]` is one of them.
template <typename Order>
std::uint32_t colouring_of(std::uint32_t chips, const Order& order) {
  std::uint32_t colouring = 0;
  unsigned bit = 0;
  for (const unsigned cell : order) colouring |= (chips >> cell & 1U) << bit++;
  return colouring;
}

}  // namespace slidestop::slide5
