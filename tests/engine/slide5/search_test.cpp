#include "slide5/search/search.hpp"

#include <doctest/doctest.h>

#include "base/random.hpp"
#include "slide5/search/book.hpp"
#include "test_tables.hpp"

namespace slidestop::slide5 {
namespace {

bool moves_as_the_rules_do(const State& state) {
  const Successors next(Board::of(state));
  const Successors images(mirrored(Board::of(state)));
  return !any_lane(all_lanes, [&](int lane) {
    const State after = *slide5::apply(state, Move{lane + 1});
    return next[lane] != Board::of(after) ||
           images[slot_count - 1 - lane] != mirrored(next[lane]) ||
           has_lane(next.winning(), lane) != (after.winner() == state.to_move()) ||
           has_lane(next.losing(), lane) != (after.winner() == after.to_move());
  });
}

TEST_CASE("the engine's boards move as the rules do, in the mirror and in a penalty too") {
  Random random(1);
  int penalties = 0;
  for (const SolvedCase& start : solved_cases()) {
    for (State state = start.state; !state.winner();) {
      REQUIRE(moves_as_the_rules_do(state));
      penalties += state.is_penalty() ? 1 : 0;
      state = *slide5::apply(state, Move{1 + random.below(slot_count)});
    }
  }
  CHECK(penalties > 10);
}

TEST_CASE("the prover finds every result within its horizon, with its count, and no other") {
  int number = 0;
  for (const SolvedCase& solved : solved_cases()) {
    const int horizon = ++number % 25 == 0 ? proof_horizon : 7;
    Proofs expected;
    for (int lane = 0; lane < slot_count; ++lane) {
      if (solved.truth[lane].moves.value_or(horizon + 1) <= horizon)
        expected[lane] = solved.truth[lane];
    }
    INFO(to_string(solved.state));
    CHECK(prove_moves(solved.board(), horizon) == expected);
  }
}

bool wins_by_plain_search(Board board, int moves) {
  const Successors next(board);
  if (next.winning() != 0 || moves == 1) return next.winning() != 0;
  return any_lane(next.continuing(), [&](int lane) {
    const Successors answers(next[lane]);
    return answers.winning() == 0 && !any_lane(answers.continuing(), [&](int answer) {
             return moves == 2 || !wins_by_plain_search(answers[answer], moves - 2);
           });
  });
}

TEST_CASE("a prover's short cuts and its memory change no answer, in a penalty too") {
  Random random(2);
  Prover prover(proof_horizon);
  int wrong = 0;
  for (const SolvedCase& start : solved_cases()) {
    for (State state = start.state; !state.winner();) {
      const Board board = Board::of(state);
      for (int moves = 5; moves > 0; --moves)
        wrong += prover.wins(board, moves) == wins_by_plain_search(board, moves) ? 0 : 1;
      state = *slide5::apply(state, Move{1 + random.below(slot_count)});
    }
  }
  CHECK(wrong == 0);
}

TEST_CASE("the book is right about every early move") {
  int early = 0;
  for (const SolvedCase& solved : solved_cases()) {
    const int chips = solved.board().chips();
    const auto lanes_that = [&](Proof::Outcome outcome, bool known) {
      return lanes_where(known ? all_lanes : 0,
                         [&](int lane) { return solved.truth[lane].outcome == outcome; });
    };
    const BookVerdict verdict = consult_book(solved.board());
    CHECK(verdict.losing == lanes_that(Proof::Outcome::loss, chips < book_chips));
    const LaneSet at_once = chips < book_chips ? Successors(solved.board()).winning() : 0;
    CHECK(verdict.winning == (at_once | lanes_that(Proof::Outcome::win, chips + 1 < book_chips)));
    early += chips < book_chips ? 1 : 0;
  }
  CHECK(early > 100);
}

TEST_CASE("the book knows that every first move draws") {
  CHECK(consult_book({}).narrow(all_lanes) == all_lanes);
  CHECK(consult_book({}).winning == 0);
  CHECK(consult_book({}).losing == 0);
}

TEST_CASE("the network values a board and its mirror image alike") {
  const net::Weights& weights = net::trained_weights();
  CHECK(std::string_view(weights.signature.data()) == net::signature);
  for (const SolvedCase& solved : solved_cases()) {
    CHECK(evaluate_network(weights, solved.board(), best_simd()).board ==
          evaluate_network(weights, mirrored(solved.board()), best_simd()).board);
  }
}

TEST_CASE("even a very short search nearly always keeps the result") {
  Search search;
  int mistakes = 0;
  for (const SolvedCase& solved : solved_cases()) {
    const LaneScores scores = search.run({.board = solved.board(), .nodes = 300, .margin = 0}, {});
    mistakes +=
        solved.keeps_result(static_cast<int>(std::ranges::max_element(scores) - scores.begin()))
            ? 0
            : 1;
  }
  CHECK(mistakes <= 15);
}

TEST_CASE("a search keeps to its budget and does not depend on earlier ones") {
  const SearchRequest request{.board = solved_cases()[0].board(), .nodes = 5000};
  Search used;
  used.run({.board = {}, .nodes = 20'000}, {});
  CHECK(used.total_nodes() > 10'000);
  CHECK(used.total_nodes() < 20'100);
  CHECK(used.run(request, {}) == Search().run(request, {}));
}

TEST_CASE("a search that is told to stop does so within about a thousand nodes") {
  std::stop_source source;
  source.request_stop();
  Search search;
  search.run({.board = {}, .nodes = 1'000'000}, source.get_token());
  CHECK(search.total_nodes() < 1100);
}

}  // namespace
}  // namespace slidestop::slide5
