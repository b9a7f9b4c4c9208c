#include "learner.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>

namespace slidestop::cantstop {
namespace {

constexpr int batch_size = 256;
constexpr float weight_decay = 0.02F;
constexpr float initial_spread = 0.04F;
constexpr float averaged_steps = 400;
constexpr float least_activity = 0.005F;

/// Eight on every processor, so that the sums, and so the weights, are the same on all.
using Floats = Vector<float, 32>;

/// Units are worked on in blocks that fit in the vector registers.
using Block = std::array<Floats, 10>;
constexpr std::size_t block_units = sizeof(Block) / sizeof(float);
static_assert(unit_count % block_units == 0);

float small_weight(float spread, Random& random) {
  return spread * static_cast<float>(2 * random.fraction() - 1);
}

std::vector<std::size_t> parents_of(const Features& features, std::size_t seats) {
  std::vector<std::size_t> parents(features.count());
  std::iota(parents.begin(), parents.end(), 0);
  for (std::size_t rank = 0; rank < seats; ++rank) {
    for (std::size_t columns = 1; columns <= most_needed; ++columns) {
      parents[features.columns_needed(rank, columns)] =
          rank > 1 ? features.columns_needed(rank - 1, columns)
                   : features.columns_needed(rank, std::max<std::size_t>(columns - 1, 1));
    }
    for (std::size_t track = 0; track < track_count; ++track) {
      for (std::size_t square = 1; square < track_length(track); ++square) {
        parents[features.marker(rank, track, square)] =
            rank > 1 ? features.marker(rank - 1, track, square)
                     : features.marker(rank, track, std::max<std::size_t>(square - 1, 1));
      }
    }
  }
  for (std::size_t track = 0; track < track_count && seats > 1; ++track) {
    for (int lead = 2; lead <= Features::max_lead; ++lead) {
      parents[features.lead(track, lead)] = features.lead(track, lead - 1);
      parents[features.lead(track, -lead)] = features.lead(track, 1 - lead);
    }
  }
  return parents;
}

template <class Row>
void add_to(Row& total, const Row& more) {
  SIMD_UNROLL
  for (std::size_t unit = 0; unit < unit_count; unit += lanes_in<Floats>) {
    store(&total[unit], load<Floats>(&total[unit]) + load<Floats>(&more[unit]));
  }
}

template <class Row>
Row sum_of_rows(const std::vector<Row>& rows, const Features::Rows& active_rows) {
  Row sums{};
  for (std::size_t first = 0; first < unit_count; first += block_units) {
    Block block{};
    for (const std::size_t row : active_rows) {
      SIMD_UNROLL
      for (std::size_t part = 0; part < block.size(); ++part) {
        block[part] += load<Floats>(&rows[row][first + part * lanes_in<Floats>]);
      }
    }
    std::memcpy(&sums[first], block.data(), sizeof block);
  }
  return sums;
}

}  // namespace

Learner::Learner(std::size_t seats, std::span<const std::int16_t> weights, Random& random)
    : features_(seats),
      parents_(parents_of(features_, seats)),
      differences_(features_.count()),
      rows_(features_.count()),
      gradient_(features_.count()),
      momentum_(features_.count()),
      variance_(features_.count()) {
  const auto initial_difference = [&](std::size_t row, std::size_t unit) {
    if (weights.empty()) return small_weight(initial_spread, random);
    const int parent = parents_[row] == row ? 0 : weights[parents_[row] * unit_count + unit];
    return static_cast<float>(weights[row * unit_count + unit] - parent) / Network::weight_scale;
  };
  for (std::size_t row = 0; row < differences_.size(); ++row) {
    for (std::size_t unit = 0; unit < unit_count; ++unit) {
      differences_[row][unit] = initial_difference(row, unit);
    }
  }
  sum_differences();
  average_ = rows_;
}

void Learner::train(std::span<const Sample> samples, int steps, float rate, Random& random) {
  run_with(best_simd(), [&](auto /*code*/) {
    for (int taken = 0; taken < steps; ++taken) {
      for (int drawn = 0; drawn < batch_size; ++drawn) {
        const auto& [situation, seat, value] =
            samples[random.below(static_cast<int>(samples.size()))];
        add_gradient(random.below(2) == 0 ? situation : situation.mirrored(), seat, value);
      }
      step(rate);
    }
  });
}

// The loss is cross-entropy for chances and squared error for turns. Both have the same gradient
// with respect to the network's score: the estimate minus the target.
void Learner::add_gradient(const Situation& situation, std::size_t seat, float target) {
  const Features::Rows active_rows = features_.of(situation, seat);
  Row sums = sum_of_rows(rows_, active_rows);
  for (std::size_t unit = 0; unit < unit_count; ++unit)
    activity_[unit] += sums[unit] > 0 ? 1.0F : 0;
  ++recent_samples_;

  Floats squares{};
  for (std::size_t unit = 0; unit < unit_count; unit += lanes_in<Floats>) {
    const Floats active = larger(load<Floats>(&sums[unit]), Floats{});
    const Floats gradient = unit < unit_count / 2 ? active : 0 - active;
    squares += gradient * active;
    store(&sums[unit], gradient);
  }
  float score = 0;
  for (std::size_t lane = 0; lane < lanes_in<Floats>; ++lane) score += squares[lane];
  score *= Network::output_scale;

  const ScoreScale scale = ScoreScale::of(situation);
  const float error = situation.solo()
                          ? score - target
                          : chance_from_score(std::clamp(score, scale.lowest, scale.highest)) -
                                std::clamp(target, 0.0F, 1.0F);
  for (float& gradient : sums) gradient *= error;
  for (const std::size_t row : active_rows) add_to(gradient_[row], sums);
}

void Learner::step(float rate) {
  constexpr float negligible = 1e-12F;  // Keeps idle weights from decaying into slow denormals.
  const auto count = static_cast<float>(++steps_);
  const float momentum_share = std::max(0.1F, 1 / count);
  const float variance_share = std::max(0.002F, 1 / count);
  for (std::size_t row = rows_.size(); row-- > 0;) {
    if (parents_[row] != row) add_to(gradient_[parents_[row]], gradient_[row]);
    float* __restrict momentum = momentum_[row].data();
    float* __restrict variance = variance_[row].data();
    float* __restrict difference = differences_[row].data();
    for (std::size_t unit = 0; unit < unit_count; ++unit) {
      const float gradient = gradient_[row][unit] + negligible;
      momentum[unit] += momentum_share * (gradient - momentum[unit]);
      variance[unit] += variance_share * (gradient * gradient - variance[unit]);
      const float update = momentum[unit] / (std::sqrt(variance[unit]) + 1e-5F);
      difference[unit] -= rate * (update + weight_decay * difference[unit]);
    }
    gradient_[row] = {};
  }
  sum_differences();
  const float share = std::max(1 / averaged_steps, 8 / (8 + count));
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    for (std::size_t unit = 0; unit < unit_count; ++unit) {
      average_[row][unit] += share * (rows_[row][unit] - average_[row][unit]);
    }
  }
}

void Learner::reset_dead_units(Random& random) {
  for (std::size_t unit = 0; unit < unit_count; ++unit) {
    if (activity_[unit] >= least_activity * recent_samples_) continue;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      differences_[row][unit] = small_weight(initial_spread / 2, random);
      momentum_[row][unit] = 0;
      // With no variance estimate, the unit's first steps would be large enough to kill it again.
      variance_[row][unit] =
          std::accumulate(variance_[row].begin(), variance_[row].end(), 0.0F) / unit_count;
    }
  }
  activity_ = {};
  recent_samples_ = 0;
  sum_differences();
}

void Learner::sum_differences() {
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    rows_[row] = differences_[row];
    if (parents_[row] != row) add_to(rows_[row], rows_[parents_[row]]);
  }
}

std::vector<std::int16_t> Learner::weights() const {
  std::vector<std::int16_t> weights;
  weights.reserve(average_.size() * unit_count);
  for (const Row& row : average_) {
    for (const float weight : row) {
      weights.push_back(static_cast<std::int16_t>(std::lround(weight * Network::weight_scale)));
    }
  }
  return weights;
}

}  // namespace slidestop::cantstop
