#pragma once

#include <memory>
#include <span>

#include "base/random.hpp"
#include "matrix.hpp"
#include "slide5/search/network.hpp"
#include "solution.hpp"

namespace slidestop::slide5 {

/// Samples go through the network this many at a time, which fit in the cache.
inline constexpr int tile_size = 32;

/// Weights, with what the AdamW optimiser keeps for each.
template <int Rows, int Columns>
struct Parameters {
  Matrix<Rows, Columns> weights;
  Matrix<Rows, Columns> gradients;
  Matrix<Rows, Columns> momentum;
  Matrix<Rows, Columns> variance;

  void update(float rate, float limit);
};

template <int Inputs, int Outputs>
struct DenseLayer {
  Parameters<Inputs, Outputs> matrix;
  Parameters<1, Outputs> bias;
  Matrix<Outputs, Inputs> transposed;
  Matrix<tile_size, Inputs> inputs;

  void randomise(Random& random);
  void forward(Matrix<tile_size, Outputs>& outputs) const;

  /// Accumulates the parameters' gradients, and adds the inputs' gradients to `input_gradients`.
  void backward(const Matrix<tile_size, Outputs>& output_gradients,
                Matrix<tile_size, Inputs>& input_gradients);
  void update(float rate);
  void quantise(net::Dense<Inputs, Outputs>& out) const;
};

/// The engine's network in floating point, for training. It is large: keep it on the heap.
class Model {
 public:
  explicit Model(Random& random);

  /// Accumulates the gradients of a tile, and returns its summed squared error on the boards'
  /// values.
  double learn(std::span<const Sample, tile_size> samples);

  /// Takes one optimiser step with the accumulated gradients.
  void update(float rate);

  std::unique_ptr<net::Weights> quantise() const;

 private:
  void embed(std::span<const Sample, tile_size> samples);
  void learn_embeddings(const Matrix<tile_size, net::width / 2>& input_gradients);

  Parameters<net::feature_count, net::width> embeddings_;
  DenseLayer<net::width / 2, net::first_hidden> first_;
  DenseLayer<net::first_hidden, net::second_hidden> second_;
  DenseLayer<net::second_hidden, net::outputs> last_;
  std::array<std::array<int, net::line_count>, tile_size> features_{};
  Matrix<tile_size, net::width> sums_;  ///< Clipped to between 0 and 1.
};

}  // namespace slidestop::slide5
