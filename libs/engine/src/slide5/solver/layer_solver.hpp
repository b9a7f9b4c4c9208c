#pragma once

#include <functional>
#include <stop_token>
#include <vector>

#include "slide5/solver/layer.hpp"
#include "slide5/solver/retrograde_solver.hpp"

namespace slidestop::slide5 {

/// For each shape of a layer, its slow wins in order of colouring.
using SlowWins = std::vector<std::vector<SlowWin>>;

/// Solves whole layers on all cores. The output is meaningless after a stop request.
struct LayerSolver {
  const Geometry& geometry;
  Simd simd = best_simd();
  std::stop_token stop{};
  std::function<void(Shape)> on_solved = [](Shape) {};  ///< Called from any of the threads.

  bool keeps_above = false;  ///< If false, the planes of `above` are released as they are used up.

  /// `above` has one more chip.
  SlowWins solve(Layer& layer, Layer above) const;

  /// Works out the losses, which the table does not store, from the two layers' wins.
  void restore_losses(Layer& layer, Layer above) const;
};

}  // namespace slidestop::slide5
