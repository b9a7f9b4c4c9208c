#include "bench.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "base/text.hpp"
#include "cantstop/coach/evaluator.hpp"
#include "cantstop/network/weights.hpp"
#include "cantstop/play/play_game.hpp"
#include "cantstop/solver/turn.hpp"
#include "cantstop/solver/turn_solver.hpp"
#include "fingerprint.hpp"

namespace slidestop::cantstop {
namespace {

struct Timings {
  int count = 0;
  double total_ms = 0;
  double longest_ms = 0;

  template <class Work>
  auto time(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    auto result = work();
    const std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
    ++count;
    total_ms += took.count();
    longest_ms = std::max(longest_ms, took.count());
    return result;
  }
};

/// Master's search with a fixed blend for each number of players, so that every run uses both
/// networks, and tuning `Master::blend` does not change the signature.
Action choose_with_fixed_blend(Evaluator& evaluator, const State& state) {
  constexpr std::array<float, most_seats> blends{0, 0.25F, 0.5F, 0.7F};
  if (is_first_roll(state)) return Roll{};
  return evaluator.options(state, blends.at(state.players() - 1)).front().action;
}

/// Solves every point of every turn, which is more than play ever asks for.
void time_whole_turns(const History& game, TurnSolver& solver, Timings& timings) {
  for (const Position& position : game.positions()) {
    const auto& state = std::get<State>(position);
    if (state.is_over()) break;
    const Turn turn(state);
    if (turn.situation == solver.situation()) continue;
    timings.time([&] {
      solver.start(turn.situation, built_in_network(turn.situation));
      return solver.gain({});
    });
  }
}

}  // namespace

BenchResult run_bench(Engine& engine) {
  constexpr std::uint64_t games_of_each_kind = 4;
  // Not `card`, so that the signature stays the same when the card's numbers are found again.
  constexpr std::array levels{Level::random, Level::easy, Level::medium, Level::hard,
                              Level::master};
  const auto solver = std::make_unique<TurnSolver>();
  Evaluator evaluator;
  Timings turns;
  Timings decisions;
  BenchResult result;
  std::uint64_t seed = 0;
  for (const NetworkKind& kind : network_kinds) {
    for (std::uint64_t game = 0; game < games_of_each_kind; ++game) {
      const Setup setup{.players = static_cast<int>(kind.seats), .variant = kind.variant};
      const History played = play_game(setup, ++seed, [&](const History& history, const State& at) {
        const Level level =
            at.turn() == 0 ? Level::master
                           : levels[static_cast<std::size_t>(game + at.turn()) % levels.size()];
        return decisions.time([&] {
          return level == Level::master
                     ? choose_with_fixed_blend(evaluator, at)
                     : std::get<Action>(*engine.choose(history, level, seed, {}));
        });
      });
      result.signature = fingerprint(to_string(played), result.signature);
      time_whole_turns(played, *solver, turns);
    }
  }
  const auto time = [](double ms) { return fmt::format("{:.2f} ms", ms); };
  result.figures = {fmt::format("instructions: {}", name_of(best_simd())),
                    fmt::format("time to solve a turn: mean {}, longest {}, over {}",
                                time(turns.total_ms / turns.count), time(turns.longest_ms),
                                counted(turns.count, "turn")),
                    fmt::format("slowest decision: {}, of {}", time(decisions.longest_ms),
                                counted(decisions.count, "decision"))};
  return result;
}

}  // namespace slidestop::cantstop
