#include "slide5/bench.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <string>

#include "slide5/play/levels.hpp"

namespace slidestop::slide5 {
namespace {

/// One board from each of several games, each a few moves further on than the last.
std::vector<Board> bench_boards() {
  std::vector<Board> boards;
  Random random(5);
  while (boards.size() < 6) {
    Board board;
    std::size_t moves = 6 + 3 * boards.size();
    for (; moves > 0 && !wins_within(board, 3); --moves) {
      const Successors next(board);
      if (next.continuing() == 0) break;
      board = next[pick_lane(best_by_proof(prove_moves(board, 6)), random)];
    }
    if (moves == 0 && !wins_within(board, proof_horizon)) boards.push_back(board);
  }
  return boards;
}

}  // namespace

BenchResult run_bench(Search& search) {
  using Clock = std::chrono::steady_clock;
  const std::vector<Board> boards = bench_boards();
  const std::int64_t nodes_before = search.total_nodes();
  BenchResult result;
  Random random(1);
  double total = 0;
  double slowest = 0;
  for (const Board board : boards) {
    const Clock::time_point start = Clock::now();
    const int lane = play_master({board}, search, master_nodes, random, {});
    const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
    total += seconds;
    slowest = std::max(slowest, seconds);
    for (const int played :
         {lane, play_hard(board, random), play_medium(board, random), play_easy(board, random)}) {
      result.signature = Random(result.signature, played).next();
    }
  }
  const std::int64_t nodes = search.total_nodes() - nodes_before;
  result.signature = Random(result.signature, nodes).next();
  const auto whole = [](double number) { return fmt::to_string(std::llround(number)); };
  result.figures = {
      fmt::format("vector code: {}", name_of(best_simd())),
      fmt::format("master: {} moves, {} nodes", boards.size(), nodes),
      fmt::format("speed: {} nodes a second", whole(static_cast<double>(nodes) / total)),
      fmt::format("time a move: {} ms mean, {} ms slowest",
                  whole(1000 * total / static_cast<double>(boards.size())), whole(1000 * slowest))};
  return result;
}

}  // namespace slidestop::slide5
