#include "training.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <functional>

#include "learner.hpp"
#include "os/parallel.hpp"
#include "self_play.hpp"

namespace slidestop::cantstop {
namespace {

constexpr float highest_rate = 0.003F;
constexpr std::size_t steps_per_round = 450;
constexpr std::size_t turns_per_job = 250;
constexpr std::size_t jobs_per_round = 8;
constexpr std::size_t most_random_turns = 1'000'000;
constexpr float warmup_rounds = 10;
constexpr std::size_t reports = 5;

void run_jobs(std::size_t jobs, unsigned threads, const std::function<void(std::size_t)>& job) {
  os::parallel_for(
      jobs, {}, [&] { return job; }, static_cast<int>(threads));
}

/// The root mean square.
double error_on(std::span<const Sample> samples, const Network& network) {
  double total = 0;
  for (const auto& [situation, seat, value] : samples) {
    const double error = network.value_for(situation, seat) - value;
    total += error * error;
  }
  return std::sqrt(total / static_cast<double>(samples.size()));
}

}  // namespace

// In each round, some jobs play with the previous round's network while one job trains on the
// newest samples. Every job has its own generator, so threads cannot change the result.
std::vector<std::int16_t> train(const TrainingRun& run) {
  const std::size_t rounds = std::max<std::size_t>(run.turns / turns_per_job / jobs_per_round, 2);
  Random random(run.seed);
  Learner learner(run.kind.seats, run.start, random);
  if (run.start.empty()) {
    const std::size_t turns = std::min(20 * run.turns, most_random_turns);
    learner.train(random_play(run.kind, turns, random), static_cast<int>(turns / 500),
                  highest_rate / 6, random);
  }
  std::vector<Sample> samples;
  for (std::size_t round = 1; round <= rounds; ++round) {
    const std::vector<std::int16_t> weights = learner.weights();
    const Network network(weights);
    const float left = 1 - static_cast<float>(round - 1) / static_cast<float>(rounds);
    const float warmup = std::min(static_cast<float>(round) / warmup_rounds, 1.0F);
    const float rate = highest_rate * warmup * left * (run.start.empty() ? 1 : 0.5F);
    std::array<std::vector<Sample>, jobs_per_round> played;
    run_jobs(1 + jobs_per_round, run.threads, [&](std::size_t job) {
      if (job > 0) {
        played[job - 1] = self_play(run.kind, run.opponents, network, turns_per_job,
                                    Random(run.seed, round * jobs_per_round + job));
      } else if (!samples.empty()) {
        const auto steps = std::min(steps_per_round, 50 * round);
        learner.train(std::span(samples).subspan(samples.size() * 3 / 5), static_cast<int>(steps),
                      rate, random);
        if (left > 0.3F) learner.reset_dead_units(random);  // Later resets would only add noise.
      }
    });
    const std::size_t seen = samples.size();
    for (const auto& more : played) samples.insert(samples.end(), more.begin(), more.end());
    if (round * reports % rounds < reports) {
      fmt::print("{}{}: {} turns, error on new games {:.5f}\n", run.kind.name,
                 run.opponents == Opponents::weaker ? ", against hard" : "",
                 round * jobs_per_round * turns_per_job,
                 error_on(std::span(samples).subspan(seen), network));
      std::fflush(stdout);
    }
  }
  return learner.weights();
}

}  // namespace slidestop::cantstop
