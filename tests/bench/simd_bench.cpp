// Times the engines' kernels with each choice of vector code that this processor has.

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <memory>
#include <vector>

#include "base/random.hpp"
#include "cantstop/network/weights.hpp"
#include "cantstop/solver/turn.hpp"
#include "cantstop/solver/turn_solver.hpp"
#include "slide5/search/network.hpp"
#include "slide5/solver/plane_move.hpp"

namespace slidestop {
namespace {

volatile int sink = 0;  ///< Keeps results from being optimised away.

/// The least processor time of many runs, which is steady on a busy machine.
template <class Work>
double nanoseconds_each(std::size_t count, const Work& work) {
  std::clock_t least = CLOCKS_PER_SEC;
  for (int run = 0; run < 40; ++run) {
    const std::clock_t start = std::clock();
    work();
    least = std::min(least, std::clock() - start);
  }
  return 1e9 * static_cast<double>(least) / CLOCKS_PER_SEC / static_cast<double>(count);
}

std::vector<slide5::Board> random_boards() {
  std::vector<slide5::Board> boards;
  Random random(1);
  for (slide5::Board board; boards.size() < 10'000; boards.push_back(board)) {
    const slide5::Successors next(board);
    const int lane = random.below(slide5::slot_count);
    board = slide5::has_lane(next.continuing(), lane) ? next[lane] : slide5::Board{};
  }
  return boards;
}

double time_network(Simd simd) {
  const std::vector<slide5::Board> boards = random_boards();
  return nanoseconds_each(boards.size(), [&] {
    for (const slide5::Board board : boards) {
      sink = evaluate_network(slide5::net::trained_weights(), board, simd).board;
    }
  });
}

double time_successors(Simd simd) {
  const std::vector<slide5::Board> boards = random_boards();
  return nanoseconds_each(boards.size(), [&] {
    for (const slide5::Board board : boards) {
      sink = run_with(simd, [&](auto code) SIMD_KERNEL {
        return static_cast<int>(slide5::Successors(board, code).continuing());
      });
    }
  });
}

double time_plane_move(Simd simd) {
  const slide5::Geometry geometry;
  const slide5::Shape full = (1U << geometry.cells()) - 1;
  const std::vector<slide5::Block> after(slide5::plane_blocks(geometry.cells()));
  std::vector<slide5::Block> into = after;
  std::vector<slide5::Block> scratch = after;
  return nanoseconds_each(geometry.lanes().size(), [&] {
    for (const slide5::LaneCells& lane : geometry.lanes()) {
      slide5::PlaneMove(geometry, full, lane)
          .fold(simd, slide5::Role::attacker, after, into, scratch);
    }
  });
}

double time_turn(Simd simd) {
  const cantstop::Situation start =
      cantstop::Turn(*cantstop::State::create({.players = 2})).situation;
  const auto solver = std::make_unique<cantstop::TurnSolver>(simd);
  return nanoseconds_each(1, [&] {
    solver->start_hypothetical(start, built_in_network(start), std::nullopt);
    sink = solver->gain({}) > 0 ? 1 : 0;
  });
}

void report(Simd simd) {
  fmt::print("{}\n", name_of(simd));
  fmt::print("  Slide-5's network:          {:6.0f} ns\n", time_network(simd));
  fmt::print("  a board's ten successors:   {:6.1f} ns\n", time_successors(simd));
  fmt::print("  a move on the full board:   {:6.0f} us\n", time_plane_move(simd) / 1000);
  fmt::print("  Can't Stop's opening turn:  {:6.0f} us\n", time_turn(simd) / 1000);
}

}  // namespace
}  // namespace slidestop

int main() {
  using slidestop::Simd;
  slidestop::report(Simd::baseline);
  if (slidestop::best_simd() != Simd::baseline) slidestop::report(slidestop::best_simd());
}
