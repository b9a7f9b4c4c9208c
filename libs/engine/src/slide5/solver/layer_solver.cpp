#include "slide5/solver/layer_solver.hpp"

#include <atomic>

#include "os/parallel.hpp"
#include "slide5/solver/shape_solver.hpp"

namespace slidestop::slide5 {
namespace {

/// Calls `work` for each shape of `layer`, and releases a shape of `above` once nothing needs it.
/// In this order of the shapes, the two layers together never take much more than the larger.
void for_each_shape(const LayerSolver& solver, const Layer& layer, Layer& above,
                    const std::function<void(ShapeSolver&, std::size_t)>& work) {
  const std::span<const Shape> shapes = layer.shapes();
  std::vector<std::atomic<int>> users(above.shapes().size());
  for (const Shape shape : shapes) {
    for (const Shape grown : solver.geometry.grown(shape)) ++users[above.number_of(grown)];
  }
  os::parallel_for(shapes.size(), solver.stop, [&] {
    return [&, own = ShapeSolver(solver.geometry, solver.simd, layer, above)](
               std::size_t number) mutable {
      work(own, number);
      for (const Shape grown : solver.geometry.grown(shapes[number])) {
        const std::size_t used = above.number_of(grown);
        if (--users[used] == 0 && !solver.keeps_above) above.release(used);
      }
    };
  });
}

}  // namespace

SlowWins LayerSolver::solve(Layer& layer, Layer above) const {
  SlowWins slow(layer.shapes().size());
  for_each_shape(*this, layer, above, [&](ShapeSolver& solver, std::size_t number) {
    layer.allocate_wins(number);
    layer.allocate_losses(number);
    slow[number] = solver.solve(number, stop);
    slow[number].shrink_to_fit();
    on_solved(layer.shapes()[number]);
  });
  return slow;
}

void LayerSolver::restore_losses(Layer& layer, Layer above) const {
  for_each_shape(*this, layer, above, [&](ShapeSolver& solver, std::size_t number) {
    layer.allocate_losses(number);
    solver.restore_losses(number);
  });
}

}  // namespace slidestop::slide5
