#include <doctest/doctest.h>

#include "reason_check.hpp"
#include "slide5/coach/judging.hpp"
#include "slide5/coach/reasons.hpp"
#include "test_tables.hpp"

namespace slidestop::slide5 {
namespace {

const std::array<std::string, 2> red_and_blue{"Red", "Blue"};

Position position_after(std::string_view moves) {
  return parse_history(Game::slide5, "start then " + std::string(moves))->current();
}

Outcomes outcomes_of(const SolvedCase& solved) {
  Outcomes outcomes{};
  std::ranges::transform(solved.truth, outcomes.begin(), &Proof::outcome);
  return outcomes;
}

/// As the engine would see it with the table, or without.
Appraisal appraisal_of(const SolvedCase& solved, bool with_table) {
  Appraisal appraisal{.board = solved.board(), .solved = with_table};
  for (int lane = 0; lane < slot_count; ++lane) {
    const Proof proof = solved.truth[lane];
    if (with_table) appraisal.proofs[lane] = Proof{proof.outcome};
    if (proof.moves.value_or(proof_horizon + 1) <= proof_horizon) appraisal.proofs[lane] = proof;
  }
  return appraisal;
}

TEST_CASE("every reason for the best move, and against a worse one, is true") {
  int number = 0;
  for (const SolvedCase& solved : solved_cases()) {
    const Appraisal appraisal = appraisal_of(solved, ++number % 2 == 0);
    const int played = number / 2 % slot_count;
    const std::array<std::string, 2> names{"Blue", "Blue"};
    const std::string advice = reason_for(appraisal, appraisal.best(), "Blue") + ". " +
                               judge_move(solved.state, appraisal, played, names).comment;
    INFO(to_string(solved.state));
    CHECK(judge_move(solved.state, appraisal, played, names).comment.size() < 150);
    CHECK(find_false_sentence(advice, solved.state, outcomes_of(solved)).value_or("") == "");
  }
}

TEST_CASE("the check of reasons can fail") {
  for (const char* const lie :
       {"Slot 1 breaks up Blue's four", "Slot 1 is pretty", "Slot 2 slides a full lane along"}) {
    CHECK(find_false_sentence(lie, State(), {}) == lie);
  }
}

TEST_CASE("a tip names the move and the reason, and an estimate is worded as one") {
  const auto engine = make_engine();
  const Tip win = *engine->tip(position_after("1 2 1 2 1 2 1 2"), red_and_blue, {});
  CHECK(win.reason == "Slot 1 makes five in a line. You win!");
  CHECK(win.choices.front().proof == Proof{Proof::Outcome::win, 1});

  const Tip opening = *engine->tip(State(), red_and_blue, {});
  CHECK(opening.reason.ends_with("looks like the best move."));
  CHECK(std::ranges::is_sorted(opening.choices, std::greater{}, &Choice::value));
  for (const Choice& choice : opening.choices) {
    CHECK_FALSE(choice.proof);
    CHECK(std::abs(choice.value - 0.5) < 0.05);
  }
}

TEST_CASE("the coach says what a blunder allows, and what to play instead") {
  const Judgement judgement =
      *make_engine()->judge(position_after("1 2 1 2 1 2 1 2"), Move{5}, red_and_blue, {});
  CHECK(judgement.grade == Grade::blunder);
  CHECK(judgement.loss == 1);
  CHECK(judgement.best == Action{Move{1}});
  CHECK(judgement.comment ==
        "After slot 5, Blue can make five with slot 2. Slot 1 makes five in a line. You win!");
}

TEST_CASE("estimates are graded at 5, 10 and 15 points") {
  Appraisal appraisal;
  appraisal.scores = {0, 0, -40, -60, -110, -170};
  const auto grade = [&](int lane) { return judge_move(State(), appraisal, lane, {}).grade; };
  CHECK(grade(1) == Grade::best);
  CHECK(grade(2) == Grade::good);
  CHECK(grade(3) == Grade::inaccuracy);
  CHECK(grade(4) == Grade::mistake);
  CHECK(grade(5) == Grade::blunder);
}

TEST_CASE("a review has a value for each position and a grade for each move") {
  History game(position_after("1 2 1 2 1 2 1 2"));
  REQUIRE(game.push(Move{5}));
  REQUIRE(game.push(Move{2}));
  std::vector<double> shares;
  const Review review =
      *make_engine()->review(game, {}, [&](double share) { shares.push_back(share); }, {});
  CHECK_FALSE(review.exact);
  CHECK(review.values == std::vector<std::vector<double>>{{1, 0}, {0, 1}, {0, 1}});
  REQUIRE(review.decisions.size() == 2);
  CHECK(review.decisions[0].grade == Grade::blunder);
  CHECK(review.decisions[0].comment.starts_with("After slot 5, o can make five"));
  CHECK(review.decisions[1].grade == Grade::best);
  CHECK(review.decisions[1].player == 1);
  CHECK(review.decisions[1].action_index == 1);
  CHECK(shares.size() == 3);
  CHECK(shares.back() == 1);
}

}  // namespace
}  // namespace slidestop::slide5
