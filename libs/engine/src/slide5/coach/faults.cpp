#include "slide5/coach/faults.hpp"

#include "slide5/coach/threats.hpp"

namespace slidestop::slide5 {
namespace {

/// Enough to find the answer that a strong opponent would give.
constexpr int answer_nodes = 4000;

Claim fault_of_quick_loss(Board after, int lane, int moves) {
  using enum Claim::Kind;
  const std::optional<Attack> attack =
      moves == 1 ? std::nullopt : quickest_attack(after, moves - 1);
  if (!attack) return {.kind = hands_over_five, .cells = fives_in(after.mine), .slot = lane + 1};
  return {.kind = attack->is_fork ? allows_fork : allows_win,
          .cells = attack->lines,
          .slot = lane + 1,
          .reply = attack->lane + 1,
          .count = own_moves(attack->moves)};
}

/// For a move that is known to lose slowly, or to draw where there was a win.
Claim fault_of_known(Board after, int lane, Proof::Outcome outcome, const Evaluator& evaluator) {
  using enum Claim::Kind;
  const Evaluation answers = evaluator.evaluate(after, answer_nodes);
  const int answer = answers.best();
  const bool is_loss = outcome == Proof::Outcome::loss;
  if (is_loss && !answers.is(answer, Proof::Outcome::win)) return {.kind = loses, .slot = lane + 1};
  return {.kind = is_loss ? allows_slow_win : spoils_win,
          .cells = winning_lines[answer],
          .slot = lane + 1,
          .reply = answer + 1};
}

/// What the opponent's best answer to a move achieves, as the opponent's own claims.
Claims benefits_of_answer(Board board, int lane, const Evaluator& evaluator) {
  const Board after = Successors(board)[lane];
  return benefits_of(after, evaluator.evaluate(after, answer_nodes).best());
}

std::optional<Claim> fault_of_estimate(const Evaluation& evaluation, int lane,
                                       const Evaluator& evaluator) {
  using enum Claim::Kind;
  const Board board = evaluation.board;
  const int best = evaluation.best();
  if (auto harm = first_unshared(harms_of(board, lane), harms_of(board, best))) return harm;
  std::optional<Claim> answer = first_unshared(benefits_of_answer(board, lane, evaluator),
                                               benefits_of_answer(board, best, evaluator));
  if (!answer) return std::nullopt;
  switch (answer->kind) {
    case threatens: answer->kind = allows_threat; break;
    case builds_line: answer->kind = allows_line; break;
    case breaks_line: answer->kind = allows_break; break;
    default: return std::nullopt;
  }
  answer->reply = answer->slot;
  answer->slot = lane + 1;
  return answer;
}

}  // namespace

std::optional<Claim> fault_of(const Evaluation& evaluation, int lane, const Evaluator& evaluator) {
  using enum Proof::Outcome;
  const std::optional<Proof>& proof = evaluation.known(lane);
  if (!proof) {
    if (!evaluation.is(evaluation.best(), win))
      return fault_of_estimate(evaluation, lane, evaluator);
    return Claim{.kind = Claim::Kind::misses_quick_win, .slot = lane + 1};
  }
  if (proof->outcome == win) return Claim{.kind = Claim::Kind::wins_later, .slot = lane + 1};
  const Board after = Successors(evaluation.board)[lane];
  if (proof->moves) return fault_of_quick_loss(after, lane, *proof->moves);
  return fault_of_known(after, lane, proof->outcome, evaluator);
}

}  // namespace slidestop::slide5
