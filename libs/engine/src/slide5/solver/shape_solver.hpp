#pragma once

#include <stop_token>
#include <vector>

#include "slide5/solver/layer.hpp"
#include "slide5/solver/retrograde_solver.hpp"

namespace slidestop::slide5 {

/// Solves shapes, one at a time, from the layer that has one more chip. Each thread has its own.
class ShapeSolver {
 public:
  /// `above` is not used for a full board.
  ShapeSolver(const Geometry& geometry, Simd simd, const Layer& layer, const Layer& above);

  /// Fills in both planes of the layer's shape `number`, unless it is stopped.
  std::vector<SlowWin> solve(std::size_t number, const std::stop_token& stop);

  /// Works out the losses from the wins of this layer and the one above.
  void restore_losses(std::size_t number);

 private:
  void begin(std::size_t number);
  void mark_fives(bool colour, Plane fives) const;
  void find_trapped();
  void find_wins();
  void find_losses();
  std::vector<std::uint32_t> newest_wins() const;

  const Geometry& geometry_;
  Simd simd_;
  const Layer& layer_;
  const Layer& above_;
  std::vector<Block> open_;     ///< Legal, and nobody has five.
  std::vector<Block> trapped_;  ///< Open, and each move of the defender's that adds a chip loses.
  std::vector<Block> found_;
  std::vector<Block> scratch_;

  Shape shape_ = 0;
  Plane wins_;
  Plane losses_;
  std::vector<PlaneMove> growing_;
  std::vector<PlaneMove> sliding_;
};

}  // namespace slidestop::slide5
