#include <doctest/doctest.h>

#include "engine/engine.hpp"
#include "engine/slide5/table.hpp"
#include "slide5/play/levels.hpp"
#include "test_tables.hpp"

namespace slidestop::slide5 {
namespace {

std::vector<SolvedCase> full_board_cases() {
  std::vector<SolvedCase> cases = solved_cases();
  std::erase_if(cases,
                [](const SolvedCase& solved) { return solved.board().chips() < cell_count; });
  return cases;
}

State drawn_full_board() {
  SolvedTable table(table_location(full_board_table()));
  REQUIRE(table.ready());
  return find_full_board(
      [&](Board board) { return std::ranges::max(table.outcomes(board)) == Proof::Outcome::draw; });
}

TEST_CASE("with the table, every letter is right and every count is exact") {
  const auto engine = make_engine(full_board_table());
  for (const SolvedCase& solved : full_board_cases()) {
    const Analysis analysis = *engine->analyse(solved.state, {});
    REQUIRE(analysis.size() == slot_count);
    for (const Choice& choice : analysis) {
      Proof expected = solved.truth[lane_played(choice.action)];
      if (expected.moves > proof_horizon) expected.moves.reset();
      CHECK(choice.proof == expected);
    }
    CHECK(solved.keeps_result(
        lane_played(*engine->choose(History(solved.state), Level::perfect, 1, {}))));
  }
}

TEST_CASE("perfect finishes a long win in the fewest moves, against its own defence") {
  const auto engine = make_engine(full_board_table());
  TableReader table(table_location(full_board_table()));
  REQUIRE(table.ready());
  for (const unsigned rounds : {7U, 10U, 13U}) {
    // On a full board no chip can be added, so rounds are simply the winner's moves.
    History game(find_full_board(
        [&](Board board) { return table.slow_rounds(board.mine, board.theirs) == rounds; }));
    while (!is_over(game.current()) && game.size() < 2 * static_cast<int>(rounds)) {
      REQUIRE(game.push(*engine->choose(game, Level::perfect, rounds, {})));
      CHECK(game.repetitions() == 1);
    }
    CHECK(winner(game.current()) == 0);
  }
}

TEST_CASE("with the table, a review is exact and a changed result is a blunder") {
  const auto engine = make_engine(full_board_table());
  History game(drawn_full_board());
  REQUIRE(game.push(*engine->choose(game, Level::perfect, 1, {})));
  REQUIRE(game.push(engine->analyse(game.current(), {})->back().action));
  const Review review = *engine->review(game, {}, {}, {});
  CHECK(review.exact);
  CHECK(review.values == std::vector<std::vector<double>>{{0.5, 0.5}, {0.5, 0.5}, {1, 0}});
  CHECK(review.decisions[0].grade == Grade::best);
  CHECK(review.decisions[1].grade == Grade::blunder);
}

TEST_CASE("an engine notices a table that comes, is damaged, or goes") {
  const TempFolder cache;
  const auto engine = make_engine(cache.path());
  const History game(drawn_full_board());
  const auto is_solved = [&] {
    return engine->analyse(game.current(), {})->front().proof.has_value();
  };
  CHECK(engine->choose(game, Level::perfect, 1, {}).error().kind == ErrorKind::unavailable);
  std::filesystem::copy(full_board_table(), cache.path(), std::filesystem::copy_options::recursive);

  SUBCASE("damaged") {
    const std::filesystem::path file = layer_path(table_location(cache.path()), cell_count);
    std::string bytes = bytes_of(file);
    std::fill(bytes.begin() + 100'000, bytes.end(), '\0');
    put_bytes(file, bytes);
    CHECK_FALSE(is_solved());
    CHECK(table_status(cache.path()).stage == TableStatus::Stage::damaged);
  }
  SUBCASE("removed") {
    CHECK(is_solved());
    REQUIRE(remove_table(cache.path()));
  }
  CHECK(engine->choose(game, Level::perfect, 1, {}).error().kind == ErrorKind::unavailable);
}

}  // namespace
}  // namespace slidestop::slide5
