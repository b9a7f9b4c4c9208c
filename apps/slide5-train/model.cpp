#include "model.hpp"

#include <algorithm>
#include <cmath>

namespace slidestop::slide5 {
namespace {

constexpr int half_width = net::width / 2;
constexpr float largest_embedding = 127.0F / net::embedding_one;

float uniform(Random& random, double half_range) {
  return static_cast<float>((2 * random.fraction() - 1) * half_range);
}

template <typename Integer>
Integer fixed_point(float value, int one) {
  return static_cast<Integer>(std::lround(value * static_cast<float>(one)));
}

float clip(float value, float top) { return std::min(std::max(value, 0.0F), top); }

/// A gradient passes back through `clip` only where the value was not clipped.
float clip_backward(float gradient, float clipped, float top) {
  return clipped > 0 && clipped < top ? gradient : 0;
}

template <int Columns>
void activate(Matrix<tile_size, Columns>& sums) {
  for (float& sum : sums.values) sum = clip(sum, net::largest_activation);
}

template <int Columns>
void activate_backward(Matrix<tile_size, Columns>& input_gradients,
                       const Matrix<tile_size, Columns>& activations) {
  for (std::size_t i = 0; i < input_gradients.values.size(); ++i) {
    input_gradients.values[i] =
        clip_backward(input_gradients.values[i], activations.values[i], net::largest_activation);
  }
}

/// Turns log-odds into the gradients of the cross-entropy, and returns the boards' squared error.
double score_outputs(std::span<const Sample, tile_size> samples,
                     Matrix<tile_size, net::outputs>& outputs) {
  constexpr float board_weight = 4;  // The search relies on this output the most.
  for (float& output : outputs.values)
    output = 1 / (1 + std::exp(-std::clamp(output, -15.F, 15.F)));
  double loss = 0;
  for (int row = 0; row < tile_size; ++row) {
    float* const chances = outputs[row];
    for (int lane = 0; lane < slot_count; ++lane) {
      chances[lane] -= static_cast<float>(samples[row].result(lane)) / 2;
    }
    const float truth = static_cast<float>(samples[row].best_result()) / 2;
    float& chance = chances[net::board_output];
    loss += (chance - truth) * (chance - truth);
    chance = board_weight * (chance - truth);
    std::fill(&chance + 1, chances + net::outputs, 0.0F);
  }
  return loss;
}

}  // namespace

template <int Rows, int Columns>
void Parameters<Rows, Columns>::update(float rate, float limit) {
  constexpr float decay = 0.01F;
  for (std::size_t i = 0; i < weights.values.size(); ++i) {
    const float gradient = gradients.values[i];
    momentum.values[i] += 0.1F * (gradient - momentum.values[i]);
    variance.values[i] += 0.005F * (gradient * gradient - variance.values[i]);
    const float step = momentum.values[i] / std::sqrt(variance.values[i] + 1e-8F);
    const float weight = weights.values[i] - rate * (step + decay * weights.values[i]);
    weights.values[i] = std::min(std::max(weight, -limit), limit);
    gradients.values[i] = 0;
  }
}

template <int Inputs, int Outputs>
void DenseLayer<Inputs, Outputs>::randomise(Random& random) {
  for (float& weight : matrix.weights.values) weight = uniform(random, std::sqrt(6.0 / Inputs));
}

template <int Inputs, int Outputs>
void DenseLayer<Inputs, Outputs>::forward(Matrix<tile_size, Outputs>& outputs) const {
  for (int row = 0; row < tile_size; ++row) std::ranges::copy(bias.weights.values, outputs[row]);
  add_product([this](int row, int input) { return inputs[row][input]; }, matrix.weights, outputs);
}

template <int Inputs, int Outputs>
void DenseLayer<Inputs, Outputs>::backward(const Matrix<tile_size, Outputs>& output_gradients,
                                           Matrix<tile_size, Inputs>& input_gradients) {
  for (int row = 0; row < tile_size; ++row) {
    for (int i = 0; i < Outputs; ++i) bias.gradients.values[i] += output_gradients[row][i];
  }
  add_product([this](int input, int row) { return inputs[row][input]; }, output_gradients,
              matrix.gradients);
  add_product([&](int row, int output) { return output_gradients[row][output]; }, transposed,
              input_gradients);
}

template <int Inputs, int Outputs>
void DenseLayer<Inputs, Outputs>::update(float rate) {
  matrix.update(rate, net::largest_weight);
  bias.update(rate, net::largest_weight);
  for (int input = 0; input < Inputs; ++input) {
    for (int output = 0; output < Outputs; ++output) {
      transposed[output][input] = matrix.weights[input][output];
    }
  }
}

template <int Inputs, int Outputs>
void DenseLayer<Inputs, Outputs>::quantise(net::Dense<Inputs, Outputs>& out) const {
  for (int output = 0; output < Outputs; ++output) {
    // The half makes the engine's shift round to the nearest.
    out.biases[output] =
        net::weight_one / 2 +
        fixed_point<std::int32_t>(bias.weights[0][output], net::weight_one * net::activation_one);
    for (int input = 0; input < Inputs; ++input) {
      out.weights[(input / 2 * Outputs + output) * 2 + input % 2] =
          fixed_point<std::int16_t>(matrix.weights[input][output], net::weight_one);
    }
  }
}

Model::Model(Random& random) {
  // A pattern starts as the sum of its cells, so that similar patterns start alike.
  for (int line = 0; line < net::line_count; ++line) {
    for (int unit = 0; unit < net::width; ++unit) {
      const auto weight = [&](int pattern) -> float& {
        return embeddings_.weights[line * net::line_patterns + pattern][unit];
      };
      weight(0) = 0.3F / net::line_count;
      for (int known = 1; known < net::line_patterns; known *= 3) {
        for (const int colour : {1, 2}) {
          const float cell = uniform(random, 0.07);
          for (int low = 0; low < known; ++low) weight(colour * known + low) = weight(low) + cell;
        }
      }
    }
  }
  first_.randomise(random);
  second_.randomise(random);
  last_.randomise(random);
  update(0);
}

void Model::embed(std::span<const Sample, tile_size> samples) {
  for (int row = 0; row < tile_size; ++row) features_[row] = net::features_of(samples[row].board);
  for (int row = 0; row < tile_size; ++row) {
    for (int i = 0; i < net::width / floats_per_vector; ++i) {
      Floats sum{};
      for (const int feature : features_[row]) sum += embeddings_.weights.vectors(feature)[i];
      sums_.vectors(row)[i] = sum;
    }
  }
  for (float& sum : sums_.values) sum = clip(sum, 1);
  for (int row = 0; row < tile_size; ++row) {
    for (int i = 0; i < half_width; ++i) {
      first_.inputs[row][i] = sums_[row][i] * sums_[row][half_width + i];
    }
  }
}

void Model::learn_embeddings(const Matrix<tile_size, half_width>& input_gradients) {
  for (int row = 0; row < tile_size; ++row) {
    Matrix<1, net::width> spread;
    for (int i = 0; i < half_width; ++i) {
      const float low = sums_[row][i];
      const float high = sums_[row][half_width + i];
      spread.values[i] = clip_backward(input_gradients[row][i] * high, low, 1);
      spread.values[half_width + i] = clip_backward(input_gradients[row][i] * low, high, 1);
    }
    for (const int feature : features_[row]) {
      Floats* const gradients = embeddings_.gradients.vectors(feature);
      for (int i = 0; i < net::width / floats_per_vector; ++i) gradients[i] += spread.vectors(0)[i];
    }
  }
}

double Model::learn(std::span<const Sample, tile_size> samples) {
  Matrix<tile_size, net::outputs> outputs;
  embed(samples);
  first_.forward(second_.inputs);
  activate(second_.inputs);
  second_.forward(last_.inputs);
  activate(last_.inputs);
  last_.forward(outputs);
  const double loss = score_outputs(samples, outputs);

  Matrix<tile_size, net::second_hidden> second_gradients;
  last_.backward(outputs, second_gradients);
  activate_backward(second_gradients, last_.inputs);
  Matrix<tile_size, net::first_hidden> first_gradients;
  second_.backward(second_gradients, first_gradients);
  activate_backward(first_gradients, second_.inputs);
  Matrix<tile_size, half_width> product_gradients;
  first_.backward(first_gradients, product_gradients);
  learn_embeddings(product_gradients);
  return loss;
}

void Model::update(float rate) {
  embeddings_.update(rate, largest_embedding);
  first_.update(rate);
  second_.update(rate);
  last_.update(rate);
}

std::unique_ptr<net::Weights> Model::quantise() const {
  auto out = std::make_unique<net::Weights>();
  std::ranges::copy(net::signature, out->signature.begin());
  for (int feature = 0; feature < net::feature_count; ++feature) {
    for (int unit = 0; unit < net::width; ++unit) {
      out->embeddings[feature][unit] =
          fixed_point<std::int8_t>(embeddings_.weights[feature][unit], net::embedding_one);
    }
  }
  first_.quantise(out->first);
  second_.quantise(out->second);
  last_.quantise(out->last);
  return out;
}

}  // namespace slidestop::slide5
