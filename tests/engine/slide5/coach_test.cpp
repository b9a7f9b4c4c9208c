#include <doctest/doctest.h>
#include <fmt/format.h>

#include <set>

#include "base/text.hpp"
#include "claim_check.hpp"
#include "review_text.hpp"
#include "slide5/coach/judging.hpp"
#include "slide5/coach/reasons.hpp"
#include "slide5/coach/review.hpp"
#include "slide5/play/levels.hpp"
#include "test_tables.hpp"

namespace slidestop::slide5 {
namespace {

const PlayerNames red_and_blue{verbatim("Red"), verbatim("Blue")};

Position position_after(std::string_view moves) {
  return parse_history(Game::slide5, fmt::format("start then {}", moves))->current();
}

Outcomes outcomes_of(const SolvedCase& solved) {
  Outcomes outcomes{};
  std::ranges::transform(solved.truth, outcomes.begin(), &Proof::outcome);
  return outcomes;
}

/// The evaluation that the engine would make, with or without the table.
Evaluation evaluation_of(const SolvedCase& solved, bool with_table) {
  Evaluation evaluation{.board = solved.board(), .solved = with_table};
  for (int lane = 0; lane < slot_count; ++lane) {
    const Proof proof = solved.truth[lane];
    if (with_table) evaluation.proofs[lane] = Proof{proof.outcome};
    if (proof.moves.value_or(proof_horizon + 1) <= proof_horizon) evaluation.proofs[lane] = proof;
  }
  return evaluation;
}

std::string words_of(const Reasons& reasons) {
  return slidestop::explain(reasons, red_and_blue).english();
}

struct Coach {
  SolvedTable no_table{std::filesystem::path()};
  Search search;
  Evaluator evaluator{no_table, search};
  std::unique_ptr<Engine> engine = make_engine();

  Tip tip_after(std::string_view moves) const { return *engine->tip(position_after(moves), {}); }
  Judgement judge_after(std::string_view moves, int slot) const {
    return *engine->judge(position_after(moves), Move{slot}, {});
  }
};

const Claim& claim_at(const Reasons& reasons, std::size_t place) {
  return std::get<Claim>(reasons.at(place));
}

TEST_CASE_FIXTURE(Coach, "every claim of a tip, a hint and a judgement is true") {
  int number = 0;
  std::set<Claim::Kind> kinds;
  for (const SolvedCase& solved : solved_cases()) {
    if (++number % 3 != 0) continue;
    const Side mover = solved.state.to_move();
    const Evaluation evaluation = evaluation_of(solved, number % 2 == 0);
    const Judgement judgement = judge_move(mover, evaluation, number / 6 % slot_count, evaluator);
    Claims claims = reasons_for(evaluation, evaluator);
    claims.push_back(hint_for(evaluation));
    Reasons reasons = to_reasons(mover, claims);
    reasons.insert(reasons.end(), judgement.reasons.begin(), judgement.reasons.end());
    INFO(to_string(solved.state), ": ", slidestop::explain(reasons, {}).english());
    for (const auto& reason : reasons) {
      CHECK(holds(std::get<Claim>(reason), {solved.state, outcomes_of(solved)}));
      kinds.insert(std::get<Claim>(reason).kind);
    }
    CHECK(words_of(judgement.reasons).size() < 170);
    // A review shows the first sentence by itself, to a child.
    CHECK(words(words_of({reasons.front()})).size() <= 13);
    const Claim::Kind lead = claims.front().kind;
    CHECK((reveals_best(claims.front()) || lead == Claim::Kind::lost));
    if (!judgement.reasons.empty()) {
      CHECK(words(words_of({judgement.reasons.front()})).size() <= 13);
      CHECK(can_explain(judgement));
    }
    if (judgement.loss == 0) {
      CHECK(judgement.slip == Slip::none);
    } else {
      CHECK(judgement.slip != Slip::none);
    }

    // A puzzle shows the hint, and what is left of the comment, without giving the answer away.
    CHECK(claims.back().slot == 0);
    CHECK(claims.back().reply == 0);
    for (const auto& reason : judgement.reasons) {
      const auto& claim = std::get<Claim>(reason);
      CAPTURE(claim.slot);
      CHECK(reveals_best(claim) == (claim.slot == lane_played(judgement.best) + 1));
    }
  }
  CHECK(kinds.size() > 25);
}

TEST_CASE("the check of claims can fail") {
  using enum Claim::Kind;
  Truth truth{std::get<State>(position_after("1 2 1 2"))};
  truth.outcomes.fill(Proof::Outcome::draw);
  for (const Claim::Kind kind : {lost, can_win, must_defend, can_fork}) {
    CHECK_FALSE(holds({.kind = kind, .cells = winning_lines[0], .count = 1}, truth));
  }
  for (const Claim::Kind kind :
       {allows_win, allows_fork, forks, wins, stops_that, breaks_line, only_win, all_draw}) {
    CHECK_FALSE(
        holds({.kind = kind, .cells = winning_lines[0], .slot = 1, .reply = 2, .count = 2}, truth));
  }
  CHECK(holds({.kind = builds_line, .cells = winning_lines[0], .slot = 1, .count = 3}, truth));
  CHECK_FALSE(
      holds({.kind = builds_line, .cells = winning_lines[1], .slot = 1, .count = 3}, truth));
}

TEST_CASE("every kind of claim has a sentence of its own, with every blank filled") {
  std::set<std::string> sentences;
  const int kinds = static_cast<int>(Claim::Kind::looks_best) + 1;
  for (int kind = 0; kind < kinds; ++kind) {
    for (const int count : {1, 3}) {
      const Claim claim{static_cast<Claim::Kind>(kind), Side::x, 0, 1, 2, count, 0b101};
      const std::string sentence = explain(claim, red_and_blue).english();
      CHECK(sentence.find('{') == std::string::npos);
      if (count == 3) sentences.insert(sentence);
    }
  }
  CHECK(sentences.size() == kinds);
}

TEST_CASE_FIXTURE(
    Coach, "a tip says when moves are equal, when one stands alone, and when a win is long") {
  const Tip win = tip_after("1 2 1 2 1 2 1 2");
  CHECK(words_of(win.reasons) == "Slot 1 makes five in a line. You win!");
  CHECK(win.choices.front().proof == Proof{Proof::Outcome::win, 1});
  CHECK(claim_at(win.reasons, 0).cells == winning_lines[0]);

  const Tip opening = *engine->tip(State(), {});
  CHECK(claim_at(opening.reasons, 0).kind == Claim::Kind::all_draw);
  CHECK(claim_at(opening.reasons, 0).slots == all_lanes);
  // The values say "draw" where the words do.
  for (const Choice& choice : opening.choices) CHECK(choice.proof == Proof{Proof::Outcome::draw});

  const Tip slow = tip_after("1 2 1 2");
  CHECK(claim_at(slow.reasons, slow.reasons.size() - 2).kind == Claim::Kind::wins_slowly);
  CHECK(std::get<Claim>(slow.reasons.back()).kind == Claim::Kind::only_win);

  // A five that must be stopped comes before a win that nobody can see.
  const Tip block = tip_after("3 1 3 1 3 2 3");
  CHECK(claim_at(block.reasons, 0).kind == Claim::Kind::blocks);
  CHECK(claim_at(block.reasons, 0).cells == winning_lines[2]);
  CHECK(claim_at(block.reasons, 1).kind == Claim::Kind::threatened);
  CHECK(block.reasons.size() == 3);
}

TEST_CASE_FIXTURE(Coach, "a tip that advises a trap does not call all the slots equal") {
  int traps = 0;
  for (int slot = 1; slot <= slot_count; ++slot) {
    const Tip tip = tip_after(fmt::format("3 {}", slot));
    if (claim_at(tip.reasons, 0).kind != Claim::Kind::sets_trap) continue;
    ++traps;
    CHECK(words_of(tip.reasons).ends_with("it is still a draw."));
    CHECK(tip.choices.front().action ==
          engine->study(position_after(fmt::format("3 {}", slot)), {})->choices.front().action);
  }
  CHECK(traps > 0);
}

TEST_CASE_FIXTURE(Coach,
                  "nearly every estimated loss of a strong player gets a reason of its size") {
  int losses = 0;
  int unexplained = 0;
  Random random(5);
  for (State state; losses < 40;) {
    const Evaluation evaluation = evaluator.evaluate(Board::of(state), 20'000);
    const int lane = play_hard(evaluation.board, random);
    const Judgement judgement = judge_move(state.to_move(), evaluation, lane, evaluator);
    if (judgement.loss > close_gap) {
      ++losses;
      unexplained += has_no_reason(judgement) ? 1 : 0;
      CHECK(can_explain(judgement));
    }
    state = *slide5::apply(state, Move{lane + 1});
    if (state.winner()) state = State();
  }
  CHECK(unexplained <= 4);
}

TEST_CASE_FIXTURE(Coach,
                  "the coach says what a blunder allows, lights it, and names the kind of slip") {
  const Judgement missed_win = judge_after("1 2 1 2 1 2 1 2", 5);
  CHECK(missed_win.grade == Grade::blunder);
  CHECK(missed_win.loss == 1);
  CHECK(missed_win.best == Action{Move{1}});
  CHECK(missed_win.slip == Slip::missed_win);
  CHECK(words_of(missed_win.reasons) ==
        "After slot 5, Blue can make five with slot 2. Slot 1 makes five in a line. You win!");
  CHECK(claim_at(missed_win.reasons, 0).cells == winning_lines[1]);

  const Judgement missed_block = judge_after("3 1 3 1 3 2 3", 5);
  CHECK(missed_block.slip == Slip::missed_block);
  CHECK(claim_at(missed_block.reasons, 1).kind == Claim::Kind::stops_that);
  CHECK_FALSE(missed_block.forced);
}

TEST_CASE_FIXTURE(Coach, "a move is forced only where all ten end alike") {
  Evaluation evaluation;
  evaluation.proofs.fill(Proof{Proof::Outcome::loss, 2});
  CHECK(judge_move(Side::x, evaluation, 3, evaluator).forced);
  evaluation.proofs[3] = Proof{Proof::Outcome::loss, 4};
  CHECK_FALSE(judge_move(Side::x, evaluation, 3, evaluator).forced);
}

TEST_CASE_FIXTURE(Coach, "estimates are graded at 5, 10 and 15 points, and no reason is made up") {
  Evaluation evaluation;
  evaluation.scores = {0, 0, -40, -60, -110, -170};
  const auto judge = [&](int lane) { return judge_move(Side::x, evaluation, lane, evaluator); };
  CHECK(judge(1).grade == Grade::best);
  CHECK(judge(2).grade == Grade::good);
  CHECK(judge(3).grade == Grade::inaccuracy);
  CHECK(judge(4).grade == Grade::mistake);
  CHECK(judge(5).grade == Grade::blunder);
  CHECK(judge(5).slip == Slip::wrong_push);
  CHECK(std::get<Claim>(judge(5).reasons.back()).kind == Claim::Kind::unexplained);
}

TEST_CASE("a review hands over each decision as it is judged, and a repeated one is the same") {
  const History game = *parse_history(Game::slide5, "start then 1 1 1 1 1 1 1 1 1 1");
  std::vector<int> judged;
  std::vector<std::size_t> judged_at_each_step;
  const Review review = *make_engine()->review(
      game, [&](const Judgement& decision) { judged.push_back(decision.action_index); },
      [&](double) { judged_at_each_step.push_back(judged.size()); }, {});
  CHECK(judged == std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
  CHECK(judged_at_each_step.front() == 1);
  REQUIRE(game.positions()[5] == game.positions()[9]);
  CHECK(review.decisions[9].reasons == review.decisions[5].reasons);
  CHECK(review.decisions[9].loss == review.decisions[5].loss);
}

TEST_CASE("a review is the same on any number of threads, and stops when told to") {
  const History game = *parse_history(Game::slide5, "start then 10 1 3 6 9 3 4 7 10 2 6 2");
  SolvedTable no_table;
  const auto text_with = [&](int threads) {
    return review_text(review_game(game, no_table, threads, {}, {}, {}).value_or(Review{}));
  };
  CHECK(text_with(5) == text_with(1));

  std::stop_source source;
  int judged = 0;
  const auto stop_at_third = [&](const Judgement&) {
    if (++judged == 3) source.request_stop();
  };
  CHECK_FALSE(review_game(game, no_table, 5, stop_at_third, {}, source.get_token()));
  CHECK(judged == 3);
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
  CHECK(words_of(review.decisions[0].reasons) ==
        "After slot 5, Blue can make five with slot 2. Slot 1 makes five in a line. You win!");
  CHECK(review.decisions[1].grade == Grade::best);
  CHECK(review.decisions[1].player == 1);
  CHECK(review.decisions[1].action_index == 1);
  CHECK(shares.size() == 3);
  CHECK(shares.back() == 1);
}

}  // namespace
}  // namespace slidestop::slide5
