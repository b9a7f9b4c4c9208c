#pragma once

#include <cstdlib>
#include <memory>
#include <span>

#include "slide5/solver/geometry.hpp"
#include "slide5/solver/plane.hpp"

namespace slidestop::slide5 {

/// Memory for planes, left uninitialised and on huge pages where the system has them.
class Arena {
 public:
  explicit Arena(std::size_t blocks);

  /// Empty if the memory was refused.
  Plane blocks() const { return {memory_.get(), memory_ ? size_ : 0}; }

 private:
  std::size_t size_;
  std::unique_ptr<Block, void (*)(void*)> memory_{nullptr, std::free};
};

/// The results of all shapes with the same number of chips. A view into an `Arena`.
class Layer {
 public:
  Layer() = default;
  Layer(std::span<const Shape> shapes, Plane memory);

  static std::size_t blocks_needed(std::span<const Shape> shapes);

  std::span<const Shape> shapes() const { return shapes_; }
  std::size_t number_of(Shape shape) const;

  /// The colourings in which the player of the 1 bits is to move, and wins.
  Plane wins(std::size_t number) const { return plane(2 * number); }

  /// The colourings in which the player of the 0 bits is to move, and loses.
  Plane losses(std::size_t number) const { return plane(2 * number + 1); }

 private:
  Plane plane(std::size_t n) const { return memory_.subspan(n * stride_, stride_); }

  std::span<const Shape> shapes_;
  Plane memory_;
  std::size_t stride_ = 0;
};

}  // namespace slidestop::slide5
