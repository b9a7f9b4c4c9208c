#pragma once

#include <span>
#include <vector>

#include "slide5/solver/geometry.hpp"
#include "slide5/solver/plane_pool.hpp"

namespace slidestop::slide5 {

/// The results of all shapes with the same number of chips. A plane is empty until it is allocated,
/// and lasts until it is released or the pool ends. Threads may work on different shapes at once.
class Layer {
 public:
  /// No shapes: what lies above the full board.
  Layer() = default;
  Layer(std::span<const Shape> shapes, PlanePool& pool)
      : shapes_(shapes), pool_(&pool), wins_(shapes.size()), losses_(shapes.size()) {}

  std::span<const Shape> shapes() const { return shapes_; }
  std::size_t number_of(Shape shape) const;
  std::size_t blocks_per_plane() const;

  /// The colourings in which the player of the 1 bits is to move, and wins.
  Plane wins(std::size_t number) const { return wins_[number]; }

  /// The colourings in which the player of the 0 bits is to move, and loses.
  Plane losses(std::size_t number) const { return losses_[number]; }

  Plane allocate_wins(std::size_t number);
  Plane allocate_losses(std::size_t number);
  void release(std::size_t number);

 private:
  std::span<const Shape> shapes_;
  PlanePool* pool_ = nullptr;
  std::vector<Plane> wins_;
  std::vector<Plane> losses_;
};

}  // namespace slidestop::slide5
