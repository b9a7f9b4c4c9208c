#include "training.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model.hpp"

namespace slidestop::slide5 {
namespace {

constexpr std::size_t batch_size = 4096;

/// Warms up, holds, and then decays linearly to 0.
float learning_rate(std::size_t step, std::size_t steps) {
  const double warmup = static_cast<double>(step + 1) / 500;
  const double left = static_cast<double>(steps - step) / static_cast<double>(steps);
  return static_cast<float>(0.004 * std::min({1.0, warmup, left / 0.8}));
}

}  // namespace

std::unique_ptr<net::Weights> train(std::span<const Sample> samples, std::size_t draws) {
  Random random(1);
  const auto model = std::make_unique<Model>(random);
  const std::size_t steps = draws / batch_size;
  const std::size_t steps_per_report = steps / 20 + 1;
  std::vector<Sample> batch(batch_size);
  std::vector<int> picks(batch_size);
  double error = 0;
  for (std::size_t step = 0; step < steps; ++step) {
    for (int& pick : picks) pick = random.below(static_cast<int>(samples.size()));
    std::ranges::transform(picks, batch.begin(), [&](int pick) { return samples[pick]; });
    for (std::size_t first = 0; first < batch_size; first += tile_size) {
      error += model->learn(std::span(batch).subspan(first).first<tile_size>());
    }
    model->update(learning_rate(step, steps));
    if ((step + 1) % steps_per_report != 0) continue;
    fmt::print(stderr, "{:3}%  mean squared error {:.5f}\n", 100 * step / steps,
               error / static_cast<double>(steps_per_report * batch_size));
    error = 0;
  }
  return model->quantise();
}

}  // namespace slidestop::slide5
