#include <doctest/doctest.h>

#include "reference_solver.hpp"
#include "slide5/solver/layer_solver.hpp"
#include "slide5/table/builder.hpp"
#include "slide5/table/table_reader.hpp"
#include "test_tables.hpp"

namespace slidestop::slide5 {
namespace {

struct Agreement {
  int positions = 0;
  int wrong = 0;
  int slow = 0;
};

Agreement compare_solvers(int side, int chip_limit, int fewest_chips) {
  const Geometry geometry(side, chip_limit);
  const TempFolder folder;
  REQUIRE(build_layers(folder.path(), geometry, best_simd(), {}, {}));
  TableReader table(folder.path(), geometry);
  REQUIRE(table.ready());
  const ReferenceSolver reference(side, chip_limit, fewest_chips);
  CHECK(reference.penalties() > 0);

  Agreement agreement;
  for (const auto& [occupied, results] : reference.results()) {
    for (unsigned mine = 0; mine < results.size(); ++mine) {
      if (!results[mine].legal) continue;
      const bool wins = results[mine].value == 1;
      const unsigned slow = wins && results[mine].rounds > quick_rounds ? results[mine].rounds : 0;
      const bool right = table.wins(mine, occupied ^ mine) == wins &&
                         (!wins || table.slow_rounds(mine, occupied ^ mine) == slow);
      ++agreement.positions;
      agreement.wrong += right ? 0 : 1;
      agreement.slow += slow > 0 ? 1 : 0;
    }
  }
  CHECK(table.intact());
  return agreement;
}

TEST_CASE("the solver agrees with a plain one on all of a 3x3 game with five chips a side") {
  const Agreement agreement = compare_solvers(3, 5, 0);
  CHECK(agreement.positions > 5000);
  CHECK(agreement.wrong == 0);
}

TEST_CASE("the solver agrees with a plain one on crowded 4x4 boards, slow wins included") {
  const Agreement agreement = compare_solvers(4, 9, 14);
  CHECK(agreement.positions > 1'000'000);
  CHECK(agreement.slow > 100);
  CHECK(agreement.wrong == 0);
}

TEST_CASE("there are 165,272 shapes up to the mirror") {
  std::size_t shapes = 0;
  for (const std::vector<Shape>& layer : Geometry().shapes()) shapes += layer.size();
  CHECK(shapes == 165'272);
}

TEST_CASE("a plane that is given back becomes two of half the size") {
  PlanePool pool;
  const Plane large = pool.take(plane_blocks(cell_count));
  pool.give_back(large);
  CHECK(pool.take(large.size() / 2).data() == &large.front());
  CHECK(pool.take(large.size() / 2).data() == &large[large.size() / 2]);
}

TEST_CASE("the real solver counts the full boards' wins, losses and draws") {
  const Geometry geometry;
  const std::array shapes{cell_bit(cell_count) - 1};
  PlanePool memory;
  Layer layer(shapes, memory);
  LayerSolver{geometry}.solve(layer, {});

  // A board is open if each line holds both colours, which is checked 64 colourings at a time.
  auto lines = winning_lines;
  for (Cells& line : lines) line = colouring_of(line, geometry.cell_order(shapes[0]));
  std::array<std::uint64_t, 64> all_ones{};
  std::array<std::uint64_t, 64> all_zeros{};
  std::array<std::uint64_t, 20> legal{};
  for (unsigned low = 0; low < 64; ++low) {
    for (unsigned mask = 0; mask < 64; ++mask) {
      all_ones[mask] |= (low & mask) == mask ? 1ULL << low : 0;
      all_zeros[mask] |= (low & mask) == 0 ? 1ULL << low : 0;
    }
    for (int high = 0; high < 20; ++high) {
      const int ones = high + std::popcount(low);
      legal[high] |= std::max(ones, cell_count - ones) <= chips_per_side ? 1ULL << low : 0;
    }
  }
  int unfinished = 0;
  int wins = 0;
  int losses = 0;
  for (std::uint32_t word = 0; word < 4 * layer.wins(0).size(); ++word) {
    std::uint64_t open = legal[std::popcount(word)];
    for (const std::uint32_t line : lines) {
      if ((~word & line >> 6) == 0) open &= ~all_ones[line % 64];
      if ((word & line >> 6) == 0) open &= ~all_zeros[line % 64];
    }
    unfinished += std::popcount(open);
    wins += std::popcount(open & layer.wins(0)[word / 4].words[word % 4]);
    losses += std::popcount(open & layer.losses(0)[word / 4].words[word % 4]);
  }
  CHECK(wins == 11'861'544);
  CHECK(losses == 2'873'188);
  CHECK(unfinished - wins - losses == 199'798);
}

}  // namespace
}  // namespace slidestop::slide5
