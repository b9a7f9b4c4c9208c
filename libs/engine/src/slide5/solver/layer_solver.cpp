#include "slide5/solver/layer_solver.hpp"

#include "os/parallel.hpp"
#include "slide5/solver/shape_solver.hpp"

namespace slidestop::slide5 {

SlowWins LayerSolver::solve(const Layer& layer, const Layer& above) const {
  SlowWins slow(layer.shapes().size());
  os::parallel_for(slow.size(), stop, [&] {
    return [&, solver = ShapeSolver(geometry, simd, layer, above)](std::size_t number) mutable {
      slow[number] = solver.solve(number, stop);
      slow[number].shrink_to_fit();
      on_solved(layer.shapes()[number]);
    };
  });
  return slow;
}

void LayerSolver::restore_losses(const Layer& layer, const Layer& above) const {
  os::parallel_for(layer.shapes().size(), stop, [&] {
    return [solver = ShapeSolver(geometry, simd, layer, above)](std::size_t number) mutable {
      solver.restore_losses(number);
    };
  });
}

}  // namespace slidestop::slide5
