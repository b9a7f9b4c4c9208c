#include <doctest/doctest.h>

#include <algorithm>

#include "engine/engine.hpp"
#include "engine/slide5/openings.hpp"
#include "slide5/play/levels.hpp"
#include "test_tables.hpp"

namespace slidestop::slide5 {
namespace {

Proof best_proof(const SolvedCase& solved) {
  return std::ranges::max(solved.truth, {}, [](Proof proof) { return proof_rank(proof); });
}

/// The line must be legal, start with the first choice, and end in a win for the right side.
void check_line(const SolvedCase& solved, const Study& study) {
  INFO(to_string(solved.state));
  const Proof truth = best_proof(solved);
  REQUIRE_FALSE(study.line.empty());
  CHECK(study.line.front() == study.choices.front().action);
  History game(solved.state);
  for (const Action& action : study.line) REQUIRE(game.push(action));
  const Side mover = solved.state.to_move();
  CHECK(winner(game.current()) ==
        index_of(truth.outcome == Proof::Outcome::win ? mover : other(mover)));
  if (study.choices.front().proof != Proof{truth.outcome}) {
    CHECK(study.choices.front().proof == truth);
    CHECK(game.size() == truth.moves);
    CHECK(solved.truth[lane_played(study.line.front())] == truth);
  }
}

TEST_CASE("without the table, a result within the prover's horizon comes with its shortest line") {
  const auto engine = make_engine();
  int tried = 0;
  for (const SolvedCase& solved : solved_cases()) {
    const int moves = best_proof(solved).moves.value_or(0);
    if (moves < 2 || moves > proof_horizon || ++tried % 25 != 0) continue;
    const Study study = *engine->study(solved.state, {});
    CHECK(study.choices.front().proof == best_proof(solved));
    check_line(solved, study);
  }
  CHECK(tried > 100);
}

TEST_CASE("with the table, a long win has a line too, and its length where that can be found") {
  const auto engine = make_engine(full_board_table());
  TableReader table(table_location(full_board_table()));
  REQUIRE(table.ready());
  for (const unsigned rounds : {7U, 9U, 16U}) {
    // On a full board no chip can be added, so rounds are simply the winner's moves.
    const State state = find_full_board(
        [&](Board board) { return table.slow_rounds(board.mine, board.theirs) == rounds; });
    const Study study = *engine->study(state, {});
    History game(state);
    for (const Action& action : study.line) REQUIRE(game.push(action));
    CHECK(winner(game.current()) == 0);
    const std::optional<int> moves = study.choices.front().proof.value_or(Proof{}).moves;
    CHECK(moves.value_or(game.size()) == game.size());
    if (rounds < 10 || moves) CHECK(moves == 2 * rounds - 1);
  }
}

TEST_CASE("drawn moves are ranked by their traps, and a trap is an answer that really loses") {
  SolvedTable table(table_location(full_board_table()));
  REQUIRE(table.ready());
  const State state = find_full_board([&](Board board) {
    return !table.wins(board) && std::popcount(table.mistakes(board)) <= 7 &&
           table.mistakes(board) != 0;
  });
  const Study study = *make_engine(full_board_table())->study(state, {});
  CHECK(study.line.empty());
  REQUIRE(study.traps.size() == slot_count);
  const Successors next(Board::of(state));
  for (int place = 0; study.choices[place].proof == Proof{Proof::Outcome::draw}; ++place) {
    if (place > 0) CHECK(study.traps[place] <= study.traps[place - 1] + 1e-4);
    if (table.mistakes(next[lane_played(study.choices[place].action)]) != 0) {
      CHECK(study.traps[place] > 0);
    } else {
      CHECK(study.traps[place] == 0);
    }
  }
}

TEST_CASE("the opening book makes an opening exact without the table, but gives no line") {
  const auto engine = make_engine();
  const Study start = *engine->study(State(), {});
  for (const Choice& choice : start.choices) CHECK(choice.proof == Proof{Proof::Outcome::draw});

  const Study won =
      *engine->study(parse_history(Game::slide5, "start then 1 2 1 2")->current(), {});
  CHECK(won.choices.front().proof == Proof{Proof::Outcome::win});
  CHECK(won.line.empty());
}

}  // namespace
TEST_CASE("each opening trap is a draw, in which just the listed answers lose") {
  const Openings openings = find_openings();
  CHECK(openings.safe_moves == 3);
  const auto engine = make_engine();
  for (const std::vector<OpeningTrap>& traps : openings.traps) {
    CHECK(traps.size() == 5);
    for (const auto& [line, losing] : traps) {
      State state;
      for (const int slot : line) state = *slide5::apply(state, Move{slot});
      const Study study = *engine->study(state, {});
      for (const Choice& choice : study.choices) {
        const bool is_listed = std::ranges::count(losing, std::get<Move>(choice.action).slot) > 0;
        CHECK(choice.value == (is_listed ? 0 : 0.5));
      }
    }
  }
}

}  // namespace slidestop::slide5
